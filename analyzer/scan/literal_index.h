#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rule_set.h"
#include "scan/gram_finder.h"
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

// The literals of all patterns, readers, boot markers and dirt. The long ones go to a GramFinder,
// the short ones to Vectorscan.
class LiteralIndex {
 public:
  // What one thread needs in order to search.
  class Search {
   public:
    // Only in the head of a text does it look for the short literals of prose patterns.
    Search(const LiteralIndex& index, bool head);
    // Replaces `hits`, in the order of the text.
    void find(std::string_view text, std::vector<LiteralHit>& hits);

   private:
    const GramFinder& long_ones_;
    std::unique_ptr<LiteralFinder::Search> short_ones_;
    std::vector<LiteralHit> long_hits_;
    std::vector<LiteralHit> short_hits_;
  };

  // The slow half, done when the program is built or `--rules` is given.
  static std::string prepare(const RuleSet& rules);
  explicit LiteralIndex(std::string prepared, bool portable = false);
  LiteralIndex(const LiteralIndex&) = delete;
  LiteralIndex& operator=(const LiteralIndex&) = delete;

  const Interest& interest(uint32_t literal) const { return interests_[literal]; }
  std::span<const uint32_t> patterns(const Interest& interest) const {
    return std::span(pattern_lists_).subspan(interest.first_pattern, interest.pattern_count);
  }

 private:
  std::string prepared_;
  std::vector<Interest> interests_;
  std::vector<uint32_t> pattern_lists_;
  std::optional<GramFinder> long_ones_;
  std::shared_ptr<LiteralFinder> short_ones_of_head_;
  std::shared_ptr<LiteralFinder> short_ones_of_rest_;
};

}  // namespace gputriage
