#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rule_set.h"
#include "scan/literal_finder.h"

namespace gputriage {

// What a literal in a line calls for.
struct Interest {
  uint64_t readers = 0;  // a bit for each of all_readers()
  uint32_t first_pattern = 0;
  uint32_t pattern_count = 0;
  uint32_t dirt = 0;
  uint32_t boot = 0;  // the line may begin a boot
};

// The literals of all patterns, readers, boot markers and dirt, and the finder for them.
class LiteralIndex {
 public:
  // The slow half, done when the program is built or `--rules` is given.
  static std::string prepare(const RuleSet& rules);
  // `prepared` must outlive the index.
  explicit LiteralIndex(std::string_view prepared, bool portable = false);

  // Only the finder for the head of a text looks for the literals of prose patterns.
  const LiteralFinder& finder(bool head) const;
  const Interest& interest(uint32_t literal) const { return interests_[literal]; }
  std::span<const uint32_t> patterns(const Interest& interest) const {
    return std::span(pattern_lists_).subspan(interest.first_pattern, interest.pattern_count);
  }

 private:
  std::vector<Interest> interests_;
  std::vector<uint32_t> pattern_lists_;
  struct LazyFinder {
    std::string_view database;

    mutable std::once_flag once;
    mutable std::unique_ptr<LiteralFinder> finder;
  };
  std::string_view listed_;
  bool portable_;
  LazyFinder head_;
  LazyFinder rest_;
  LazyFinder portable_finder_;
};

}  // namespace gputriage
