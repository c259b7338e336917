about: NCCL's peer traffic is blocked on an Intel host whose guests need the IOMMU.
cause: p2p.iommu
first_remedy: NCCL_P2P_DISABLE=1
mentions: [iommu=pt, passes devices to guests]
never_advise: [intel_iommu=off, amd_iommu]
