about: A Wi-Fi driver crashes. NVIDIA is only loaded, and left an unreliable frame on the stack.
cause: null
system: {kernel: 6.5.0-41-generic}
