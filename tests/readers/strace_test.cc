#include "fact_table.h"
#include "readers/ioctl_request.h"

namespace gputriage {
namespace {

TEST(IoctlKey, IsTheSameForEverySpelling) {
  for (const std::string_view spelling :
       {"0x19", "25", "_IOC(0, 0x00, 0x19, 0x00)", "_IOC(_IOC_NONE, 0, 0x19, 0)",
        "0x19 /* _IOC(_IOC_NONE, 0, 0x19, 0) */"}) {
    EXPECT_EQ(ioctl_key(spelling), "0x19") << spelling;
  }
  for (const std::string_view spelling : {"0xc020462a", "0xc030462a", "0xffffffffc020462a",
                                          "_IOC(_IOC_READ|_IOC_WRITE, 0x46, 0x2a, 0x20)"}) {
    EXPECT_EQ(ioctl_key(spelling), "0x462a") << spelling;
  }
  EXPECT_EQ(ioctl_key("_IOC(0, 0, 0x1, 0x3000)"), "0x30000001");
  EXPECT_EQ(ioctl_key("FIBMAP"), "0x30000001");
  for (const std::string_view spelling : {"", "0", "0x5401", "0x4600", "TCGETS", "25x", "_IOC(0"}) {
    EXPECT_EQ(ioctl_key(spelling), std::nullopt) << spelling;
  }
}

TEST(Strace, NamesEachRequestOnce) {
  expect_samples("ioctl name", {{"",
                                 "ioctl(3, 0xc020462a, 0x1) = 0\nioctl(3, 0xc020462a, 0x2) = 0\n"
                                 "ioctl(4, 0x21, 0x1) = 0\nioctl(1, TCGETS, 0x1) = 0\n",
                                 "NV_ESC_RM_CONTROL; UVM_MAP_EXTERNAL_ALLOCATION"}});
}

TEST(Strace, TellsAStallFromAReturn) {
  expect_samples(
      "stalled_call request outcome known_by pid seconds",
      {{"the descriptor's open", "open(\"/dev/nvidia-uvm\", O_RDWR) = 4\nioctl(4, 0x19",
        "0x19,pending,path,-,-"},
       {"the descriptor is another file by now",
        "open(\"/dev/nvidia-uvm\", O_RDWR) = 4\nclose(4) = 0\nioctl(4, 0x19", ""},
       {"-yy and ^C",
        "ioctl(4</dev/nvidia-uvm<char 508:0>>, 0x19^Cstrace: Process 9 detached\n <detached ...>\n",
        "0x19,pending,path,-,-"},
       {"only one of two threads resumes",
        "11 ioctl(3, 0xc020462a <unfinished ...>\n12 ioctl(4, 0x21 <unfinished ...>\n"
        "11 <... ioctl resumed> , 0x1) = 0\n",
        "0x21,pending,neighbours,12,-"},
       {"-ttt with -n and -i",
        "11 1700000000.10 [  16] [00007f01aa10] ioctl(3, 0xc020462a <unfinished ...>\n"
        "12 1700000040.20 [ 186] [00007f01aa20] gettid() = 12\n",
        "0x462a,pending,number,11,40"},
       {"grep would drop the resumption",
        "$ grep 0x462a strace.txt\n11 ioctl(3, 0xc020462a <unfinished ...>\n",
        "0x462a,filtered,number,11,-"},
       {"grep would keep it", "$ grep ioctl strace.txt\n11 ioctl(3, 0xc020462a <unfinished ...>\n",
        "0x462a,pending,number,11,-"},
       {"midnight",
        "[pid 11] 23:59:50 ioctl(3, 0xc020462a <unfinished ...>\n"
        "[pid 11] 00:00:20 <... ioctl resumed>, 0x1) = 0\n",
        "0x462a,slow,number,11,30"},
       {"killed", "11 ioctl(3, 0xc020462a <unfinished ...>\n11 +++ killed by SIGKILL +++\n",
        "0x462a,killed,number,11,-"},
       {"interrupted and restarted", "ioctl(3, 0xc020462a, 0x1) = ? ERESTARTSYS (To be restarted)",
        ""},
       {"the program printed in between", "ioctl(3, 0xc020462aloading\nstep 1\n, 0x1) = 0\n", ""},
       {"the resumption was left out",
        "11 ioctl(3, 0xc020462a <unfinished ...>\n...\n11 gettid() = 11\n", ""},
       {"the line was cut", "ioctl(3, 0xc020462a, 0x7ff", ""},
       {"another excerpt follows", "ioctl(3, 0xc020462a\n\nAnd the parent:\nwait4(-1, ",
        "0x462a,pending,number,-,-"},
       {"inside a sentence", "It stops at ioctl(3, 0xc020462a every time.",
        "0x462a,pending,guess,-,-"},
       {"numbered lines",
        "     7\tioctl(3, 0xc020462a <unfinished ...>\n     8\t<... ioctl resumed>, 0x1) = 0\n",
        ""},
       {"source code", "  ret = ioctl(fd, 0x19,\n", ""}});
}

TEST(Strace, SeesACallReturnAfterTheLinesOfThousandsOfOtherRanks) {
  std::string trace =
      "[rank0]: open(\"/dev/nvidia-uvm\", O_RDWR) = 4\n"
      "[rank0]: ioctl(4, 0x19 <unfinished ...>\n";
  for (int line = 0; line < 10'000; ++line)
    trace += "[rank" + std::to_string(1 + line % 2000) + "]: close(7) = 0\n";
  EXPECT_EQ(facts_in(trace, "stalled_call").size(), 1);
  EXPECT_TRUE(facts_in(trace + "[rank0]: <... ioctl resumed>, 0x1) = 0\n", "stalled_call").empty());
}

TEST(Strace, ReportsOnlyOpensThatNeverSucceed) {
  expect_samples("device_open_failed path errno ended", {{"a library search", R"(
openat(AT_FDCWD, "/a/libcuda.so", O_RDONLY) = -1 ENOENT (No such file or directory)
openat(AT_FDCWD, "/b/libcuda.so.1", O_RDONLY) = 3
openat(AT_FDCWD, "/c/libcuda.so.1", O_RDONLY) = -1 ENOENT (No such file or directory))",
                                                          ""},
                                                         {"one that fails", R"(
openat(AT_FDCWD, "/a/libcuda.so.1", O_RDONLY) = -1 ENOENT (No such file or directory)
openat(AT_FDCWD, "/b/libcuda.so.1", O_RDONLY) = -1 ENOENT (No such file or directory)
exit_group(1) = ?)",
                                                          "libcuda.so.1,ENOENT,yes"},
                                                         {"the result comes later", R"(
7 openat(AT_FDCWD, "/dev/nvidiactl", O_RDWR <unfinished ...>
7 <... openat resumed>) = -1 EPERM (Operation not permitted)
7 stat("/dev/nvidiactl", {st_mode=S_IFCHR|0666, ...}) = 0)",
                                                          "/dev/nvidiactl,EPERM,no"},
                                                         {"a node that is made in between", R"(
stat("/dev/nvidia0", 0x7ffe10) = -1 ENOENT (No such file or directory)
stat("/dev/nvidia0", {st_mode=S_IFCHR|0666, ...}) = 0)",
                                                          ""}});
}

}  // namespace
}  // namespace gputriage
