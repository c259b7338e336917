about: The errors are at the port of an NVMe disk, not on the GPU's path.
cause: null
system: {gpu_count: 1}
