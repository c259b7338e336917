// What the machine is, from files whose reading does not reach a GPU.
#pragma once

#include <string>

#include "live/live_host.h"

namespace gputriage {

// Kernel, boot options, CPU, board, virtualisation, modules and the driver's versions.
std::string system_listing(const LiveHost& host);

}  // namespace gputriage
