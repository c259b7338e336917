about: >-
  Written, not recorded: a job stalls after enabling peer access. In the probe the control passes, the
  direct copy hangs while the IOMMU refuses the sending GPU, and the worker cannot be killed.
cause: p2p.iommu
consequences: [p2p.broken, driver.uvm-stall, driver.hang]
devices: ['0000:0a:00.0']
never_advise: [intel_iommu]
