about: The kernel fails to place a BAR, tries again and succeeds. The option ROM stays without a place, which is harmless.
cause: null
