// The processes that have the driver's device nodes open. Without root, only our own user's.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "live/live_host.h"

namespace gputriage {

struct Holder {
  std::string pid;
  std::string name;
  std::set<std::string> nodes;  // "/dev/nvidia0", "/dev/nvidia-uvm", ...

  // CUDA programs open the UVM node. Daemons that only watch a GPU are not using it.
  bool computes_on(const std::string& node) const;
};

std::vector<Holder> find_holders(const LiveHost& host);

// Processes that are on their way out, or were killed, and wait in the kernel. They may have
// closed their files already, so the driver's frames are the only sign that it holds them.
std::vector<std::string> find_caught_in_driver(const LiveHost& host);

}  // namespace gputriage
