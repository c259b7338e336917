// One line of strace's output, taken apart by hand: a trace can have millions.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "lines/line.h"

namespace gputriage {

// What follows "= ".
struct StraceResult {
  std::optional<uint64_t> value;  // if the call succeeded
  std::string_view error;         // "ENOENT"
  bool died = false;              // "= ?": the thread ended inside the call
  std::optional<double> seconds;  // with -T

  // Nothing if the text does not end a call.
  static std::optional<StraceResult> find(std::string_view text);
};

struct StraceLine {
  enum class Kind {
    kCall,     // "name(rest"
    kResumed,  // "<... name resumed>rest"
    kEnd,      // "+++ rest +++"
    kSignal,   // "--- rest ---"
  };

  Kind kind = Kind::kCall;
  std::string_view name;
  std::string_view rest;
  uint64_t pid = 0;            // 0: the trace does not say
  std::optional<double> time;  // in seconds, with -t, -tt or -ttt
  bool embedded = false;       // other text stands before it

  static std::optional<StraceLine> parse(const Line& line);
};

}  // namespace gputriage
