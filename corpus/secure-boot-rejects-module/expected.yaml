about: The module is refused for its signature, which is why nouveau has the GPU and nvidia-smi fails.
cause: driver.secure-boot
consequences: [driver.not-loaded]
first_remedy: mokutil --import
