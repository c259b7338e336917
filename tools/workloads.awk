# Prints the benchmark input `workload`; `size` counts its lines or boots. The seed is fixed.

function pick(n) { return int(rand() * n) }
function kernel(text) { uptime += rand() / 100; printf "[%12.6f] %s\n", uptime, text }
function address() { return sprintf("0000:%02x:%02x.%d", 2 + pick(120), pick(32), pick(8)) }
function window(    start) { start = 2048 + pick(2000); return sprintf("[mem 0x%03x00000-0x%03xfffff]", start, start) }

function boot(    i, device) {
  uptime = 0
  print "[    0.000000] Linux version 6.8.0-45-generic (builder@farm) (gcc 13.2.0) #45 SMP"
  kernel("Command line: BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro quiet")
  kernel("smpboot: CPU0: Intel(R) Xeon(R) Gold 6330 CPU @ 2.00GHz (family: 0x6, model: 0x6a)")
  kernel("pci 0000:01:00.0: [10de:2204] type 00 class 0x030000")
  kernel("pci 0000:01:00.0: reg 0x10: [mem 0xfb000000-0xfbffffff]")
  for (i = 0; i < 120; i++) {
    device = address()
    kernel(sprintf("pci %s: [8086:%04x] type 0%d class 0x%s", device, pick(65536), i % 6 == 0, i % 6 ? "088000" : "060400"))
    kernel("pci " device ": reg 0x10: " window())
    kernel("pci " device (i % 6 ? ": PME# supported from D0 D3hot D3cold" : ": PCI bridge to [bus 7e]"))
    kernel("pci " device ": Adding to iommu group " i)
    kernel(sprintf("ACPI: SSDT 0x%016X %06X (v02 BOARD  CpuSsdt  00003000 INTL 20191018)", pick(2 ^ 30), pick(9999)))
    kernel(sprintf("usb 1-%d: New USB device found, idVendor=%04x, idProduct=%04x", pick(9), pick(65536), pick(65536)))
    kernel(sprintf("systemd[1]: Listening on service-%d.socket - Activation socket of unit %d.", i, pick(999)))
    kernel(sprintf("audit: type=1400 audit(17%08d.%d:%d): apparmor=\"STATUS\" operation=\"profile_load\" pid=%d", pick(1e8), pick(999), i, pick(9999)))
    kernel(sprintf("docker0: port %d(veth%07x) entered forwarding state", pick(9), pick(2 ^ 28)))
    kernel(sprintf("EXT4-fs (nvme0n1p%d): mounted filesystem with ordered data mode. Quota mode: none.", pick(9)))
  }
  kernel("NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.90.07  Fri May 31 09:35:42 UTC 2024")
}

function lost() { kernel("NVRM: Xid (PCI:0000:01:00): 79, pid=7, name=python, GPU has fallen off the bus.") }
function section(title) { printf "____________________________________________\n\n%s\n", title }

function bug_report(    i, j, line, digits) {
  section("Start of NVIDIA bug report log file.")
  section("*** /var/lib/dkms/nvidia/550.90.07/6.8.0-45-generic/x86_64/log/make.log")
  for (i = 0; i < 20000; i++) printf "  CC [M]  /var/lib/dkms/nvidia/550.90.07/build/nvidia/unit-%d.o -O2 -Wall -Werror=return-type\n", pick(400)
  section("/usr/bin/lspci -nnDvvvxxxx")
  for (i = 0; i < 150; i++) {
    printf "%s System peripheral [0880]: Intel Corporation Device [8086:%04x] (rev 04)\n", address(), pick(65536)
    for (j = 0; j < 256; j++) printf "%02x0: %02x 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00\n", j, j < 16 ? pick(256) : 0
    print ""
  }
  section("dmesg:"); boot(); lost()
  section("/usr/bin/nvidia-debugdump -D")
  digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
  for (i = 0; i < 3000; i++) { line = ""; for (j = 0; j < 76; j++) line = line substr(digits, 1 + pick(64), 1); print line }
  section("End of NVIDIA bug report log file.")
}

function traced_call(i,    kind) {
  kind = i % 16
  if (kind == 0) print "openat(AT_FDCWD, \"/srv/venv/lib/python3.12/site-packages/torch/nn/m" pick(999) ".py\", O_RDONLY|O_CLOEXEC) = 3"
  else if (kind == 1) print "close(3)                                = 0"
  else if (kind == 2) printf "ioctl(8, _IOC(_IOC_READ|_IOC_WRITE, 0x46, 0x2a, 0x20), 0x7ffd%08x) = 0\n", pick(2 ^ 30)
  else if (kind < 6) print "newfstatat(AT_FDCWD, \"/srv/venv/lib/python3.12/p" pick(999) "\", 0x7ffd1c20, 0) = -1 ENOENT (No such file or directory)"
  else if (kind < 11) printf "mmap(NULL, %d, PROT_READ|PROT_WRITE, MAP_PRIVATE|MAP_ANONYMOUS, -1, 0) = 0x7f%07x000\n", 4096 * pick(999), pick(2 ^ 28)
  else printf "futex(0x55%08x, FUTEX_WAKE_PRIVATE, 2147483647) = 0\n", pick(2 ^ 30)
}

function iommu_fault(i) { return sprintf("nvidia 0000:09:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x000f address=0x9%07x0 flags=0x0020]", i * 4) }

function xid(i) {
  return sprintf("NVRM: Xid (PCI:0000:%02x:00): 31, pid=%d, name=python, Ch %08x, intr 00000000. MMU Fault: ENGINE GRAPHICS GPCCLIENT_T1_%d faulted @ 0x7f%02x_%05x000. Fault is of type FAULT_PDE ACCESS_TYPE_VIRT_READ",
                 1 + pick(8), i, pick(256), pick(8), pick(256), pick(2 ^ 20))
}

function hung_task(i) {
  kernel("INFO: task python:" i " blocked for more than 120 seconds.")
  kernel("      Tainted: P           OE      6.8.0-45-generic #45")
  kernel("\"echo 0 > /proc/sys/kernel/hung_task_timeout_secs\" disables this message.")
  kernel("task:python          state:D stack:0     pid:" i " ppid:1      flags:0x00004002")
  kernel("Call Trace:")
  kernel(" <TASK>")
  kernel(" __schedule+0x27c/0x6b0")
  kernel(" schedule+0x33/0x110")
  kernel(" rwsem_down_write_slowpath+0x27e/0x550")
  kernel(" os_acquire_rwlock_write+0x3c/0x70 [nvidia]")
  kernel(sprintf(" _nv0%05drm+0x10/0x40 [nvidia]", pick(50)))
  kernel(" nvidia_unlocked_ioctl+0x69c/0x920 [nvidia]")
  kernel(" __x64_sys_ioctl+0xa0/0xf0")
  kernel(" do_syscall_64+0x7f/0x180")
  kernel(" entry_SYSCALL_64_after_hwframe+0x78/0x80")
  kernel(" </TASK>")
}

function word(    text, letters) {
  for (letters = 4 + pick(8); letters > 0; letters--) text = text sprintf("%c", 97 + pick(26))
  return text
}

function from_any_host(i, text,    second) {
  second = int(i / 200)
  printf "Mar %2d %02d:%02d:%02d node%d kernel: %s\n", 3 + second / 86400, second / 3600 % 24, second / 60 % 60, second % 60, pick(hosts), text
}

function short_boot(    i) {
  uptime = 0
  print "[    0.000000] Linux version 6.8.0-45-generic (builder@farm) (gcc 13.2.0) #45 SMP"
  kernel("Command line: BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro quiet")
  kernel("NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.90.07  Fri May 31 09:35:42 UTC 2024")
  for (i = 0; i < 6; i++) kernel(sprintf("usb 1-%d: New USB device found, idVendor=%04x, idProduct=%04x", pick(9), pick(65536), pick(65536)))
  lost()
}

BEGIN {
  srand(1)
  hosts = 50000
  if (workload == "bug-report") bug_report()
  if (workload == "lost") { uptime = 9000; lost() }
  if (workload == "stall") print "openat(AT_FDCWD, \"/dev/nvidia-uvm\", O_RDWR|O_CLOEXEC) = 9\nioctl(9, _IOC(_IOC_NONE, 0, 0x19, 0)"
  for (n = 0; n < size; n++) {
    if (workload == "boots") boot()
    if (workload == "short-boots") short_boot()
    if (workload == "strace") traced_call(n)
    if (workload == "strace-of-many") { printf "[pid %7d] ", 1000 + n / 4; traced_call(n) }
    if (workload == "storm") kernel(iommu_fault(n))
    if (workload == "storm-of-hosts") from_any_host(n, iommu_fault(n))
    if (workload == "xids") kernel(xid(n))
    if (workload == "xids-of-hosts") from_any_host(n, xid(n))
    if (workload == "hung-tasks") hung_task(n)
    if (workload == "asserts") kernel(sprintf("NVRM: nvAssertFailedNoLog: Assertion failed: %s != NULL @ %s.c:%d", word(), word(), pick(9999)))
    if (workload == "ranks") printf "[rank%d]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate %d.%02d MiB. GPU %d has a total capacity of 79.15 GiB of which %d.%02d MiB is free.\n", pick(hosts), 100 + pick(900), pick(100), pick(8), pick(100), pick(100)
    if (workload == "errors") printf "[rank%d]: RuntimeError: CUDA error: %s in %s_%s of the %s kernel\n", pick(8), word(), word(), word(), word()
  }
}
