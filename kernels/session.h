// What the worker keeps from one step to the next.
#pragma once

#include "check.h"
#include "driver.h"

namespace probe {

constexpr Shape kSmall{16, 32};      // 4 KiB: gives the latency
constexpr Shape kRagged{353, 359};   // ends inside a page and inside a tile
constexpr Shape kLarge{1024, 2048};  // 16 MiB: gives the bandwidth
constexpr size_t kBufferBytes = kLarge.bytes() + kMarginWords * sizeof(Word);
static_assert(kLarge.words() < 1U << kPositionBits, "a word must be able to name its position");

constexpr unsigned kMaxSites = 64;

// A context on a GPU, with its memory and kernels. One card may carry two.
struct Site {
  unsigned number = 0;
  int device = 0;
  Context context = nullptr;
  DevicePointer source = 0;
  DevicePointer destination = 0;
  Kernel fill = nullptr;
  Kernel copy = nullptr;
  Kernel transpose = nullptr;
  double staged_speed[kMaxSites] = {};  // of the control, by the receiving site
  bool reaches[kMaxSites] = {};         // peer access is enabled
};

struct Session {
  Driver driver;
  bool started = false;
  bool portable_only = false;
  int cuda_version = 0;
  unsigned run = 0;
  unsigned transfers = 0;
  // Pageable at first; pinned from the first host transfer on.
  Word* outgoing = nullptr;
  Word* incoming = nullptr;
  bool pinned = false;
  Site sites[kMaxSites];
};

}  // namespace probe
