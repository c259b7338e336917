about: A ROCm build prints CUDA's words on an AMD GPU.
cause: null
