about: No error anywhere, but a busy GPU has four lanes where both ends have sixteen.
cause: pcie.link
devices: ['0000:4b:00.0']
first_remedy: Reseat
never_advise: [pcie_aspm]
