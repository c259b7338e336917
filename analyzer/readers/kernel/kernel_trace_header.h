// The lines with which the kernel opens a report that has a stack.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gputriage {

struct TraceHeader {
  std::string_view type;  // as in the fact kernel_trace
  std::string_view what;
  std::string_view mark;
  std::string_view task;
  std::string_view pid;
  std::string_view seconds;
  std::string_view number;  // of the oops
  // The text in which the header itself names the faulting function.
  std::string_view location;
  // A later line of a report that may have begun already, such as "Oops: 0000 [#1]".
  bool continues = false;

  static std::optional<TraceHeader> parse(std::string_view text);
  static std::vector<std::string_view> wake_words();
};

}  // namespace gputriage
