about: An external GPU faults. Its IOMMU must stay as it is, and nothing shows peer traffic.
cause: p2p.iommu
first_remedy: compute-sanitizer
mentions: [stray write, Thunderbolt]
never_advise: [intel_iommu=off, iommu=pt]
