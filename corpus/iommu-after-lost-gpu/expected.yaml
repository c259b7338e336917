about: Faults that follow the loss of the GPU are its consequence.
cause: gpu.off-bus
consequences: [p2p.iommu]
never_advise: [iommu=pt, amd_iommu=off]
