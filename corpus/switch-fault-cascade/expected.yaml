about: A fatal switch error is the root of the link errors and clean-ups on the GPUs behind it.
cause: nvlink.error
devices: ['0000:c4:00.0']
