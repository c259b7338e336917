// The readers of the kernel's own messages.
#pragma once

#include "readers/reader.h"

namespace gputriage {

// Oopses, warnings, hung tasks, lockups and /proc/PID/stack.
ReaderKind kernel_trace_reader();
// AMD-Vi, DMAR and SMMU faults.
ReaderKind iommu_fault_reader();
// NVIDIA's devices in the PCI scan, with their BARs, bridges and IOMMU groups.
ReaderKind pci_scan_reader();
// The kernel's command line.
ReaderKind boot_options_reader();

}  // namespace gputriage
