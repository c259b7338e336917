// Which GPUs the probe must leave alone.
#pragma once

#include <map>
#include <string>

#include "live/probe_request.h"
#include "live/survey.h"
#include "live/worker.h"

namespace gputriage {

// Why the probe may not use a GPU, by its address, as far as /proc and /sys show. The process
// `own_worker` does not make a GPU busy.
std::map<std::string, std::string> gpu_refusals(const Survey& survey,
                                                const ProbeOverrides& overrides,
                                                pid_t own_worker = 0);

// The same by what the driver itself says; empty if the GPU may be used.
std::string refusal_of(const VisibleGpu& gpu, const ProbeOverrides& overrides);

// Why no GPU may be used by this process at all; empty if some may.
std::string allocation_refusal();

}  // namespace gputriage
