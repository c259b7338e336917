about: A game's shader faults. CUDA's switches do nothing for it.
cause: app.illegal-access
first_remedy: Update the program
never_advise: [CUDA_LAUNCH_BLOCKING]
