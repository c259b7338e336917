# The IOMMU's faults and mode, and the boot options that set it.
format: 1
facts:
  iommu_fault:
    about: >-
      The IOMMU refused a request of `device`. `driver` is the driver that the line names. `type` is
      dma, interrupt or other; `unit` is AMD-Vi, DMAR or SMMU; `access` is read or write.
    fields: [device, driver, type, unit, access, address]
    key: [device, driver, type]
  iommu_mailbox_fault:
    about: >-
      Such a fault that writes to offset 0x139000 of a 16 MiB range, where an NVIDIA GPU has the
      registers by which a peer sets up a transfer.
    fields: [device, address]
    key: [device]
  iommu_group:
    about: The kernel put an NVIDIA GPU into an IOMMU group.
    fields: [device, group]
  iommu_active:
    about: An IOMMU manages devices, in either mode.
  iommu_policy:
    about: The kernel's default `mode`, which it prints even where there is no IOMMU.
    fields: [mode]
  iommu_state:
    about: What the IOMMU does for the host's devices. `mode` is translated, passthrough or off.
    fields: [mode]
  iommu_needed:
    about: The machine depends on its IOMMU; `why` completes "because ...".
    fields: [why]
    durable: true
  boot_option:
    about: >-
      One option of the running kernel. A list such as pci=realloc,noaer gives one fact for each
      value, and a dash in `name` is written as an underscore, as the kernel reads it.
    fields: [name, value]
  grub_option:
    about: The same from a GRUB_CMDLINE_LINUX line, which may not be in force.
    fields: [name, value]
  idle_boot_option:
    about: An IOMMU option that the kernel does not know, and so ignores.
    fields: [option]
  probe_forbidden:
    about: A stage of the probe that could crash this machine.
    fields: [stage, why]
