// What the fuzzer runs, and what the test suite replays. Beyond not crashing, each target checks
// promises that hold for any input, and throws std::logic_error when one is broken.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gputriage {

struct FuzzTarget {
  std::string_view name;
  void (*run)(std::string_view bytes);
  // Inputs to start from. They are made from the repository, which is the working directory.
  std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace gputriage
