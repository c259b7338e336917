about: Peer traffic is blocked inside a virtual machine, where the host's settings are out of reach.
cause: p2p.iommu
first_remedy: one GPU
mentions: [whoever runs the host]
never_advise: [iommu=pt, intel_iommu=off]
