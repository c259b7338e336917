#pragma once

#include <cstdint>
#include <vector>

namespace gputriage {

// A bounded summary of many numbers. Past its capacity the nearest intervals merge, but the ends
// of an interval are always numbers that were added.
class IntervalSet {
 public:
  void add(uint64_t value);
  // True only if a number that was added certainly lies in [low, high].
  bool has_value_in(uint64_t low, uint64_t high) const;
  bool empty() const { return intervals_.empty(); }

 private:
  struct Interval {
    uint64_t low;
    uint64_t high;
  };
  std::vector<Interval> intervals_;  // sorted and disjoint
};

}  // namespace gputriage
