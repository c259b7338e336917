#include "faults.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace stand_in {
namespace {

std::string setting(const char* name) {
  const char* value = getenv(name);
  return value == nullptr ? "" : value;
}

void append_under_root(const char* file, const std::string& text) {
  if (setting("STAND_IN_ROOT").empty()) return;
  if (FILE* opened = fopen((setting("STAND_IN_ROOT") + file).c_str(), "a")) {
    fputs(text.c_str(), opened);
    fclose(opened);
  }
}

std::string planned_for(const std::string& spot) {
  const std::string plan = ';' + setting("STAND_IN_FAULTS") + ';';
  const size_t at = plan.find(';' + spot + '=');
  if (at == std::string::npos) return "";
  const size_t begin = at + spot.size() + 2;
  return plan.substr(begin, plan.find(';', begin) - begin);
}

// A seccomp listener that nobody answers holds a thread in a real system call, until it is killed.
void stall_in_ioctl() {
  sock_filter filter[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ioctl, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  const sock_fprog program{std::size(filter), filter};
  const int node = open((setting("STAND_IN_ROOT") + "/dev/nvidia-uvm").c_str(), O_RDONLY);
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program) <
      0) {
    puts("the stand-in cannot stall without seccomp");
    fflush(stdout);
  }
  ioctl(node, 0x19, nullptr);
}

void spoil(const std::string& fault, probe::Word* data, size_t count) {
  static probe::Word earlier_word = 0;
  if (fault == "zero") std::fill_n(data, count, 0);
  if (fault == "flip" && count > 100'000) data[100'000] ^= 1 << 9;
  if (fault == "swap") std::swap(data[1], data[2]);
  if (fault == "overrun") data[count] = 1;
  if (fault == "stale" && earlier_word == 0) earlier_word = data[0];
  if (fault == "stale") data[0] = earlier_word;
}

}  // namespace

std::string fault_at(const std::string& spot) {
  const std::string fault = planned_for(spot);
  return fault.substr(0, fault.find('!'));
}

int strike(const std::string& spot, probe::Word* data, size_t count) {
  append_under_root("/calls", spot + ' ' + std::to_string(getpid()) + '\n');
  if (planned_for(spot).ends_with('!')) {
    append_under_root("/dev/kmsg", setting("STAND_IN_KERNEL_SAYS"));
  }
  const std::string fault = fault_at(spot);
  while (fault == "hang") pause();
  if (fault == "stall") stall_in_ioctl();
  if (fault == "stop") raise(SIGSTOP);
  if (fault == "crash") raise(SIGKILL);
  if (data != nullptr) spoil(fault, data, count);
  return static_cast<int>(strtol(fault.c_str(), nullptr, 10));
}

}  // namespace stand_in
