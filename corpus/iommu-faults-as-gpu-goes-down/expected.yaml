about: A stray request seconds before the GPU is lost is no reason to weaken the IOMMU.
cause: gpu.off-bus
consequences: [p2p.iommu]
never_advise: [iommu=pt]
