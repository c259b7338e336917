#include "fact_table.h"

namespace gputriage {
namespace {

TEST(IommuFault, IsReadInEverySpelling) {
  expect_samples(
      "iommu_fault device driver type access address",
      {{"AMD, padded",
        "AMD-Vi: Event logged [IO_PAGE_FAULT device=0c:00.0 domain=0x0001 "
        "address=0x00000000000a1000 flags=0x0050]",
        "0000:0c:00.0,-,dma,read,0xa1000"},
       {"AMD, with the driver but without its own name",
        "nvidia 0001:0c:00.0: Event logged [IO_PAGE_FAULT domain=0x1 address=0x0 flags=0x0020]",
        "0001:0c:00.0,nvidia,dma,write,0x0"},
       {"AMD, reported by the IOMMU's device",
        "iommu ivhd0: AMD-Vi: Event logged [IO_PAGE_FAULT device=0c:00.0 pasid=0x00000 "
        "address=0x10 flags=0x0008]",
        "0000:0c:00.0,-,interrupt,read,0x10"},
       {"AMD, wrapped", "nvidia 0000:0c:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x1\n",
        "0000:0c:00.0,nvidia,dma,-,-"},
       {"DMAR, in two lines",
        "DMAR:[DMA Write] Request device [04:00.0] fault addr b0001000 \n"
        "DMAR:[fault reason 05] PTE Write access is not set",
        "0000:04:00.0,-,dma,write,0xb0001000"},
       {"DMAR, with 0x everywhere",
        "DMAR: [DMA Read PASID 0x1] Request device [0x04:0x00.0] fault addr 0x7000 [fault "
        "reason 0x71] SM: Present bit in first-level paging entry is clear",
        "0000:04:00.0,-,dma,read,0x7000"},
       {"DMAR, an interrupt",
        "DMAR: [INTR-REMAP] Request device [04:00.0] fault index 0x1a [fault reason 0x25] Blocked",
        "0000:04:00.0,-,interrupt,-,-"},
       {"SMMU v3, raw", R"(
arm-smmu-v3 arm-smmu-v3.0.auto: event 0x10 received:
arm-smmu-v3 arm-smmu-v3.0.auto: 	0x0000010000000010
arm-smmu-v3 arm-smmu-v3.0.auto: 	0x0000020800000000
arm-smmu-v3 arm-smmu-v3.0.auto: 	0x00000000fe001000
arm-smmu-v3 arm-smmu-v3.0.auto: 	0x0000000000000000)",
        "-,-,dma,read,0xfe001000"},
       {"SMMU v3, decoded", R"(
arm-smmu-v3 arm-smmu-v3.0.auto: event 0x10 received:
arm-smmu-v3 arm-smmu-v3.0.auto: 	0x0000010000000010
arm-smmu-v3 arm-smmu-v3.0.auto: event: F_TRANSLATION client: 0002:01:00.0 sid: 0x100 ssid: 0x0 iova: 0xfe001000 ipa: 0x0
arm-smmu-v3 arm-smmu-v3.0.auto: unpriv data write s1 "Input address caused fault" stag: 0x0)",
        "0002:01:00.0,-,dma,write,0xfe001000"},
       {"a question", "Do you see IO_PAGE_FAULT or Request device [...] in dmesg?", ""}});
}

TEST(PciScan, KeepsTheLastAddressOfEachBar) {
  expect_samples(
      "gpu_bar device index start end",
      {{"moved, released, and another maker's", R"(
pci 0000:01:00.0: [10de:2204] type 00 class 0x030000
pci 0000:01:00.0: reg 0x10: [mem 0xf6000000-0xf6ffffff]
usb 1-1: new high-speed USB device number 2
pci 0000:01:00.0: reg 0x14: [mem 0xe0000000-0xefffffff 64bit pref]
pci 0000:01:00.0: reg 0x1c: [mem 0xf0000000-0xf1ffffff 64bit pref]
pci 0000:01:00.0: reg 0x30: [mem 0xf7000000-0xf707ffff pref]
pci 0000:02:00.0: [1002:73bf] type 00 class 0x030000
pci 0000:02:00.0: BAR 0: assigned [mem 0xa0000000-0xafffffff 64bit pref]
pci 0000:01:00.0: BAR 3: releasing [mem 0xf0000000-0xf1ffffff 64bit pref]
pci 0000:01:00.0: BAR 1 [mem 0x6000000000-0x67ffffffff 64bit pref]: assigned)",
        "0000:01:00.0,0,0xf6000000,0xf6ffffff; 0000:01:00.0,1,0x6000000000,0x67ffffffff"},
       {"3.x",
        "pci 0000:01:00.0: [10de:06cd] type 0 class 0x000300\n"
        "pci 0000:01:00.0: reg 1c: [mem 0xd0000000-0xd3ffffff 64bit pref]\n",
        "0000:01:00.0,3,0xd0000000,0xd3ffffff"}});
}

TEST(PciScan, FindsTheGpusAndTheirBridges) {
  constexpr std::string_view kScan = R"(
pci 0000:41:00.0: [10de:20b5] type 00 class 0x030200
pci 0000:41:00.0: VF(n) BAR0 space: [mem 0xf0000000-0xf04fffff] (contains BAR0 for 20 VFs)
pci 0000:40:01.1: PCI bridge to [bus 41]
pci 0000:3e:00.0: PCI bridge to [bus 40-41]
pci 0000:41:00.4: [10de:20b5] type 00 class 0x030200
pci 0000:05:00.0: [10de:22a3] type 00 class 0x068000)";
  expect_samples("gpu device id", {{"no switch or virtual function", kScan, "0000:41:00.0,20b5"}});
  expect_samples(
      "pci_device class path",
      {{"", kScan, "0302,0000:3e:00.0 0000:40:01.1; 0302,0000:3e:00.0 0000:40:01.1; 0680,-"}});
}

TEST(BootOptions, AreThoseOfTheRunningKernel) {
  expect_samples(
      "boot_option name value",
      {{"/proc/cmdline",
        "BOOT_IMAGE=/vmlinuz root=/dev/sda1 ro pci=realloc,noaer nvidia-drm.modeset=1 nomodeset -- "
        "x",
        "nomodeset,-; nvidia_drm.modeset,1; pci,noaer; pci,realloc"},
       {"arm64", "[    0.000000] Kernel command line: iommu.passthrough=1", "iommu.passthrough,1"},
       {"GRUB's settings", "GRUB_CMDLINE_LINUX=\"root=/dev/sda1 iommu=pt\"", ""},
       {"another program", "Command line: ./train --root=/dev/shm iommu=pt", ""}});
  expect_samples("idle_boot_option name value",
                 {{"", "GRUB_CMDLINE_LINUX=\"amd_iommu=soft iommu=pt\"", "amd_iommu,soft"},
                  {"", "root=/dev/sda1 amd_iommu=off intel_iommu=on", ""}});
}

TEST(BootOptions, IncludeThoseThatTheKernelAdds) {
  expect_fact_rows(
      "[    0.000000] Command line: ro iommu=pt\n[    0.100000] Kernel command line: pci=noaer ro "
      "iommu=pt",
      {{"boot_option name", "iommu; pci"},
       {"boot_options text", "pci=noaer ro iommu=pt; ro iommu=pt"}});
}

TEST(IommuState, NeedsMoreThanThePolicy) {
  expect_samples(
      "iommu_state mode",
      {{"", "iommu: Default domain type: Translated", ""},
       {"", "iommu: Default domain type: Translated\npci 0000:00:01.0: Adding to iommu group 2",
        "translated"},
       {"", "root=/dev/sda1 iommu=pt\niommu: Adding device 0000:00:01.0 to group 2", "passthrough"},
       {"", "root=/dev/sda1 intel_iommu=off", "off"}});
}

}  // namespace
}  // namespace gputriage
