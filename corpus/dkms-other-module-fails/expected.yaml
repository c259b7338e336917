about: The NVIDIA module builds, and a Wi-Fi module in the same upgrade does not.
cause: null
