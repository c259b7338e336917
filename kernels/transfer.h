// One way of moving data, tried in every size with every byte checked.
#pragma once

#include "session.h"

namespace probe {

enum class Route {
  kFill,      // a kernel computes the pattern
  kUpload,    // host to GPU
  kDownload,  // GPU to host
  kStaged,    // GPU to host to GPU
  kPeerCopy,
  kCopyKernel,
  kTransposeKernel,
};

struct Transfer {
  const char* name;
  Route route;
  Site& from;
  Site& to;
  Site& runner;  // whose kernel moves the data
};

// Adds the latency and the bandwidth to `result`, or ends it. Returns the bandwidth in GB/s.
double exercise(Session& session, const Transfer& transfer, Result& result);

}  // namespace probe
