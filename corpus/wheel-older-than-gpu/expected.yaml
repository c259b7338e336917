about: No line is an error, but CUDA 12.1 cannot build code for a Blackwell GPU.
cause: null
lead: app.arch-mismatch
