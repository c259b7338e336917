#include "fact_table.h"

namespace gputriage {
namespace {

TEST(Pdb, FindsTheUnansweredCommandAndItsFrame) {
  expect_samples(
      "debugger_stall command function gpu printed",
      {{"a comment follows", "> /a/fit.py(9)main()\n-> x = x.cuda()\n(Pdb) n\n^C^C\n\nIt hangs.\n",
        "n,main,yes,no"},
       {"quoted, in a fence",
        "> ```\n> > /a/torch/cuda/memory.py(9)f()\n> -> return\n> (Pdb) s\n> ```\n", "s,f,yes,no"},
       {"an expression", "> /a/fit.py(9)main()\n-> pass\nipdb> p x.to('cuda:1')\n",
        "p x.to('cuda:1'),main,yes,no"},
       {"output, but no prompt", "> /a/fit.py(9)main()\n-> x.cuda()\n(Pdb) n\nepoch 1\n",
        "n,main,yes,yes"},
       {"answered", "-> x.cuda()\n(Pdb) n\n> /a/fit.py(10)main()\n-> y.cuda()\n", ""},
       {"an exception", "-> x.cuda()\n(Pdb) n\nRuntimeError: no\n", ""},
       {"an idle prompt", "-> x.cuda()\n(Pdb) n\n(Pdb) ", ""}});
}

TEST(ThreadStacks, FindThreadsInsideCuda) {
  expect_samples(
      "thread_stack tool thread state call library",
      {{"gdb, with a helper thread and a wrapped frame", R"(
Thread 2 (Thread 0x7f01 (LWP 42) "cuda-EvtHandlr"):
#0  0x00007f10 in __GI___poll (fds=0x1, nfds=2, timeout=100) at poll.c:29
#1  0x00007f20 in ?? () from /lib/libcuda.so.1

Thread 1 (Thread 0x7f02 (LWP 41) "fit"):
#0  __GI___ioctl (fd=4, request=25) at ioctl.c:36
#1  0x00007f30 in ?? ()
   from /lib/libcuda.so.1
#2  0x00007f40 in cudaMalloc () from /lib/libcudart.so.12)",
        "gdb,41,ioctl,cudaMalloc,libcuda"},
       {"an abort",
        "#0  0x00007f10 in raise () from /lib/libc.so.6\n#1  0x00007f20 in ?? () from "
        "/lib/libcuda.so.1",
        ""},
       {"py-spy, native",
        "Thread 41 (active): \"MainThread\"\n    sched_yield (libc.so.6)\n"
        "    0x7f20 (libcuda.so.550.54)\n    cudaStreamSynchronize (libcudart.so.12)\n"
        "    step (fit.py:9)\n",
        "py-spy,41,running,cudaStreamSynchronize,libcuda"},
       {"py-spy, Python alone",
        "Thread 41 (idle): \"MainThread\"\n    _lazy_init (torch/cuda/__init__.py:300)\n",
        "py-spy,41,python,_lazy_init,-"},
       {"faulthandler, elsewhere",
        "Thread 0x7f01 (most recent call first):\n"
        "  File \"/lib/queue.py\", line 171 in get\n"
        "  File \"/lib/torch/cuda/graphs.py\", line 9 in run\n",
        ""}});
}

}  // namespace
}  // namespace gputriage
