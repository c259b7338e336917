#include "fact_table.h"

namespace gputriage {
namespace {

TEST(KernelTrace, IsOneFactInEverySpelling) {
  expect_samples(
      "kernel_trace type function module task pid taint number",
      {{"x86 of 3.x, with the location before the banner and again at the end", R"(
BUG: unable to handle kernel paging request at ffff8800deadbe00
IP: [<ffffffffa01c22f1>] nv_free_pages+0x31/0x90 [nvidia]
Oops: 0002 [#1] SMP
Pid: 2210, comm: Xorg Tainted: P           O 3.2.0-4-amd64 #1
RIP: 0010:[<ffffffffa01c22f1>]  [<ffffffffa01c22f1>] nv_free_pages+0x31/0x90 [nvidia]
Call Trace:
 [<ffffffffa01b0010>] ? _nv000710rm+0x10/0x40 [nvidia]
RIP  [<ffffffffa01c22f1>] nv_free_pages+0x31/0x90 [nvidia]
---[ end trace 0d1e ]---)",
        "oops,nv_free_pages,nvidia,Xorg,2210,PO,1"},
       {"6.12, with a build id", R"(
[ 5.1] Oops: general protection fault, probably for non-canonical address 0x6b6b: 0000 [#1] SMP
[ 5.1] CPU: 1 UID: 0 PID: 77 Comm: Web Content Kdump: loaded Not tainted 6.12.4-arch1-1 #1
[ 5.1] RIP: 0010:uvm_free+0x1/0x20 [nvidia_uvm 4be1a07c]
[ 5.1] RIP: 0033:0x7f10aa21c0de)",
        "oops,uvm_free,nvidia_uvm,Web Content,77,-,1"},
       {"old arm64", R"(
Internal error: Oops: 96000005 [#1] PREEMPT SMP
PC is at nv_map+0x24/0x13c [nvidia]
LR is at other+0x10/0x20
Call trace:
[<ffff000008a1>] nv_map+0x24/0x13c [nvidia])",
        "oops,nv_map,nvidia,-,-,-,1"},
       {"a task with colons in its name",
        "INFO: task nvc:[driver]:51 blocked for more than 120 seconds.\n"
        "      Tainted: P           O    4.4.0 #1\n"
        "nvc:[driver]    D ffff883f2cc43bd8     0    51   50 0x00000084\n"
        "Call Trace:\n [<ffffffff8170de85>] schedule+0x35/0x80\n",
        "hung-task,schedule,-,nvc:[driver],51,PO,-"},
       {"a line cut before the module", "kernel BUG at x.c:1!\nRIP: 0010:_nv001200kms+0x1f/0x170",
        "oops,_nv001200kms,nvidia_modeset,-,-,-,-"},
       {"a line cut before the function",
        "WARNING: CPU: 0 PID: 9 at /tmp/build/nvidia/nv-mmap.c:310",
        "warning,nv-mmap.c:310,nvidia,-,-,-,-"},
       {"lost line breaks",
        "BUG: kernel NULL pointer dereference, address: 08 #PF: supervisor read access "
        "RIP: 0010:nv_open+0x1/0x9 [nvidia] Code: 48 8b",
        "oops,nv_open,nvidia,-,-,-,-"},
       {"no header, but the handler's frames",
        "RIP: 0010:nv_open+0x1/0x9 [nvidia]\nCall Trace:\n ? __die+0x23/0x70\n",
        "oops,nv_open,nvidia,-,-,-,-"},
       {"two reports in a row",
        "WARNING: CPU: 0 PID: 9 at a.c:1 one+0x1/0x9 [xfs]\n"
        "watchdog: BUG: soft lockup - CPU#2 stuck for 22s! [kworker/2:1:88]\n"
        "RIP: 0010:two+0x1/0x9 [nvidia]\n",
        "lockup,two,nvidia,kworker/2:1,88,-,-; warning,one,xfs,-,-,-,-"},
       {"a sentence that names a function",
        "caller os_map_kernel_space+0x6d/0x80 [nvidia] mapping multiple BARs", ""},
       {"a list of symbols", "ffffffffc0a01000 t nv_open [nvidia]\nroot 812 2 0 [nvidia]", ""}});
}

TEST(KernelTrace, KeepsOnlyTheFramesThatCount) {
  expect_samples(
      "kernel_trace type frames driver_depth",
      {{"unreliable frames and the reporter's", R"(
BUG: scheduling while atomic: irq/9/7/0x00000002
hardirqs last  enabled at (7): [<ffffffff81000010>] other+0x1/0x2 [nvidia]
Preemption disabled at:
[<0000000000000000>] stale+0x1/0x2
CPU: 3 PID: 7 Comm: irq/9 Not tainted 6.1.0 #1
Call Trace:
 dump_stack_lvl+0x48/0x5e
 __schedule_bug+0x8/0x9
 ? leftover+0x1/0x2 [nvidia]
 rt_spin_lock+0x41/0x60
 nv_isr+0x1/0x2 [nvidia])",
        "bug,rt_spin_lock nv_isr,1"},
       {"an RCU stall is where the interrupt found the CPU", R"(
rcu: INFO: rcu_sched self-detected stall on CPU
Call Trace:
 schedule_timeout+0x1/0x2
 rcu_gp_kthread+0x1/0x2
 kthread+0x1/0x2
NMI backtrace for cpu 3
CPU: 3 PID: 7 Comm: fit Tainted: P 5.4.0 #1
Call Trace:
 <IRQ>
 apic_timer_interrupt+0xf/0x20
 </IRQ>
RIP: 0010:os_delay+0x1/0x2 [nvidia]
 _nv001200rm+0x1/0x2 [nvidia])",
        "lockup,os_delay _nv001200rm,0"},
       {"the driver's own dump",
        "Call Trace:\n os_dump_stack+0xe/0x14 [nvidia]\n"
        " _nv001200rm+0x1/0x2 [nvidia]\n",
        "dump,_nv001200rm,0"},
       {"panic_on_warn", R"(
WARNING: CPU: 0 PID: 9 at a.c:1 check+0x1/0x9
Kernel panic - not syncing: panic_on_warn set ...
Call Trace:
 report_bug+0x1/0x2
RIP: 0010:check+0x1/0x9
 os_free_mem+0x1/0x2 [nvidia])",
        "warning,check os_free_mem,1"},
       {"the crash utility", " #3 [ffff88012f8c] os_acquire_mutex at ffffffffa0b1 [nvidia]\n",
        "fragment,os_acquire_mutex,0"},
       {"a stack after the end of another", R"(
INFO: task a:1 blocked for more than 120 seconds.
Call Trace:
 io_schedule+0x1/0x2
 </TASK>
[<0>] uvm_spin_loop+0x1/0x2 [nvidia_uvm])",
        "hung-task,io_schedule,-; stack,uvm_spin_loop,0"}});
}

TEST(KernelTrace, RegistersAfterTheEndBelongToTheFirstOops) {
  expect_samples("kernel_trace function later first_function",
                 {{"",
                   "Oops: 0000 [#2] SMP\nRIP: 0010:second+0x1/0x2 [nvidia]\n"
                   "---[ end trace 01 ]---\nRIP: 0010:first+0x1/0x2 [nvidia]\n",
                   "second,yes,first"}});
}

TEST(KernelTrace, StatesTheRelease) {
  expect_samples("kernel release",
                 {{"", "CPU: 0 PID: 1 Comm: a Tainted: G  OE  6.1.0-9-amd64 #1  Debian 6.1.27-1",
                   "6.1.0-9-amd64"},
                  {"redacted", "CPU: 0 PID: 1 Comm: a Tainted: G  OE  [removed]", ""}});
}

TEST(PeerMapCrash, ForbidsThePeerStagesOnlyWhereItCanHappen) {
  struct Pair {
    std::string driver;
    std::string kernel;
    bool crashes;
  };
  for (const Pair& pair : std::vector<Pair>{{"418.56", "5.0.7", true},
                                            {"390.116", "5.4.0", true},
                                            {"440.33.01", "5.3.0", true},
                                            {"418.56", "4.19.0", false},
                                            {"390.157", "5.4.0", false},
                                            {"440.44", "5.4.0", false},
                                            {"440.100", "5.4.0", false},
                                            {"384.130", "5.0.7", false}}) {
    expect_fact_rows(
        "CPU: 0 PID: 1 Comm: a Not tainted " + pair.kernel +
            " #1\nNVRM: loading NVIDIA UNIX x86_64 Kernel Module  " + pair.driver,
        {{"probe_forbidden stage", pair.crashes ? "peer-copy; peer-enable; peer-kernel" : ""}});
  }
}

}  // namespace
}  // namespace gputriage
