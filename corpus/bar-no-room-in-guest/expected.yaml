about: A guest's address window is too small for the GPU's BAR, and the driver then fails.
cause: pcie.bar
devices: ['0000:06:10.0']
first_remedy: MMIO window
never_advise: [pci=realloc]
