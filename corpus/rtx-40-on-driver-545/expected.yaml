about: The first collective hangs on a driver that offers peer access to cards without it. ACS is on too, and is not the reason.
cause: p2p.unsupported
consequences: [nccl.timeout]
first_remedy: NCCL_P2P_DISABLE
never_advise: [setpci, iommu=]
system: {driver: 545.23.08, gpu_count: 2}
