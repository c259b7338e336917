// Finds long literals by looking at every fourth position only: whatever its alignment, such a
// literal holds one of four known 8-byte pieces there. Vectorscan filters by pairs of letters,
// which over a thousand English phrases no longer tell apart; docs/performance.md has the figures.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "scan/literal_finder.h"

namespace gputriage {

struct LiteralView {
  std::string_view text;
  bool ignore_case = false;
};

class GramFinder {
 public:
  static constexpr size_t kStride = 4;
  static constexpr size_t kShortestLiteral = sizeof(uint64_t) + kStride - 1;

  // The literals get the ids from `first_id` on. Their texts must outlive the finder.
  GramFinder(std::span<const LiteralView> literals, uint32_t first_id);

  // Appends the hits, in the order of the text.
  void find(std::string_view text, std::vector<LiteralHit>& hits) const;

 private:
  struct Piece {
    uint64_t gram;
    uint32_t literal;
    uint32_t offset;  // in the literal
    uint32_t next;    // of the same bucket; 0 ends the list
  };

  void confirm(std::string_view text, size_t at, std::vector<LiteralHit>& hits) const;

  std::vector<LiteralView> literals_;
  uint32_t first_id_;
  std::vector<uint64_t> filter_;  // a Bloom filter of the grams
  std::vector<uint32_t> buckets_;
  std::vector<Piece> pieces_;
};

}  // namespace gputriage
