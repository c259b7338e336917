#include "model/interval_set.h"

#include <algorithm>

namespace gputriage {

void IntervalSet::add(uint64_t value) {
  constexpr size_t kCapacity = 32;
  constexpr uint64_t kPage = 4096;
  const auto next = std::ranges::lower_bound(intervals_, value, {}, &Interval::high);
  if (next != intervals_.end() && next->low <= value) return;
  if (next != intervals_.begin() && value - std::prev(next)->high <= kPage) {
    std::prev(next)->high = value;
    return;
  }
  intervals_.insert(next, {value, value});
  if (intervals_.size() <= kCapacity) return;

  const auto gap_after = [&](size_t i) { return intervals_[i + 1].low - intervals_[i].high; };
  size_t nearest = 0;
  for (size_t i = 1; i + 1 < intervals_.size(); ++i) {
    if (gap_after(i) < gap_after(nearest)) nearest = i;
  }
  intervals_[nearest].high = intervals_[nearest + 1].high;
  intervals_.erase(intervals_.begin() + static_cast<std::ptrdiff_t>(nearest) + 1);
}

bool IntervalSet::has_value_in(uint64_t low, uint64_t high) const {
  const auto inside = [&](uint64_t value) { return low <= value && value <= high; };
  return std::ranges::any_of(intervals_, [&](const Interval& interval) {
    return inside(interval.low) || inside(interval.high);
  });
}

}  // namespace gputriage
