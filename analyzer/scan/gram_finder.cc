#include "scan/gram_finder.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "model/text.h"

namespace gputriage {
namespace {

constexpr int kFilterBits = 12;  // 32 KiB of words, in which each gram sets two bits
constexpr int kBucketBits = 13;

// Setting bit 5 folds case. It also confuses some marks, which the final comparison tells apart.
uint64_t gram_at(const char* bytes) {
  uint64_t gram = 0;
  std::memcpy(&gram, bytes, sizeof(gram));
  return gram | 0x2020202020202020;
}

uint64_t gram_hash(uint64_t gram, int bits) { return gram * 0x9e3779b97f4a7c15 >> (64 - bits); }

struct FilterSpot {
  uint64_t word;
  uint64_t bit;
  uint64_t other_bit;
};

FilterSpot filter_spot(uint64_t gram) {
  const uint64_t hash = gram_hash(gram, kFilterBits + 12);
  return {hash >> 12, hash % 64, hash / 64 % 64};
}

// Where the literal's least ordinary stretch begins, going by how common its letters are in logs.
size_t rarest_stretch(std::string_view literal) {
  static constexpr auto kCommonness = [] {
    constexpr std::string_view kRarestFirst = "xkyw2_-.1vhbg:fpmulcd0nsroatie ";
    std::array<uint8_t, 256> ranks{};
    for (size_t i = 0; i < kRarestFirst.size(); ++i) ranks.at(kRarestFirst[i] | 0x20) = i + 1;
    return ranks;
  }();
  const auto commonness = [&](size_t i) {
    return kCommonness[static_cast<uint8_t>(literal[i] | 0x20)];
  };
  int sum = 0;
  int lowest = 0;
  size_t best = 0;
  for (size_t begin = 1; begin + GramFinder::kShortestLiteral <= literal.size(); ++begin) {
    sum += commonness(begin + GramFinder::kShortestLiteral - 1) - commonness(begin - 1);
    if (sum < lowest) std::tie(lowest, best) = std::pair(sum, begin);
  }
  return best;
}

bool stands_at_start(std::string_view text, const LiteralView& literal) {
  if (!literal.ignore_case) return text.starts_with(literal.text);
  const auto alike = [](char a, char b) { return a == b || (is_letter(a) && (a ^ b) == 0x20); };
  return std::ranges::equal(text.substr(0, literal.text.size()), literal.text, alike);
}

}  // namespace

GramFinder::GramFinder(std::span<const LiteralView> literals, uint32_t first_id)
    : literals_(literals.begin(), literals.end()),
      first_id_(first_id),
      filter_(size_t{1} << kFilterBits),
      buckets_(size_t{1} << kBucketBits),
      pieces_(1) {
  pieces_.reserve(1 + kStride * literals.size());
  for (uint32_t i = 0; i < literals.size(); ++i) {
    const uint32_t stretch = rarest_stretch(literals[i].text);
    for (uint32_t offset = stretch; offset < stretch + kStride; ++offset) {
      const uint64_t gram = gram_at(&literals[i].text[offset]);
      const auto [word, bit, other_bit] = filter_spot(gram);
      filter_[word] |= uint64_t{1} << bit | uint64_t{1} << other_bit;
      uint32_t& bucket = buckets_[gram_hash(gram, kBucketBits)];
      pieces_.push_back({gram, i, offset, bucket});
      bucket = pieces_.size() - 1;
    }
  }
}

void GramFinder::confirm(std::string_view text, size_t at, std::vector<LiteralHit>& hits) const {
  const uint64_t gram = gram_at(&text[at]);
  for (uint32_t i = buckets_[gram_hash(gram, kBucketBits)]; i != 0; i = pieces_[i].next) {
    const Piece& piece = pieces_[i];
    if (piece.gram == gram && piece.offset <= at &&
        stands_at_start(text.substr(at - piece.offset), literals_[piece.literal])) {
      hits.push_back({static_cast<uint32_t>(at), first_id_ + piece.literal});
    }
  }
}

void GramFinder::find(std::string_view text, std::vector<LiteralHit>& hits) const {
  // Suspects are listed without a branch, since each would be mispredicted.
  constexpr size_t kBatch = 1024;
  std::array<uint32_t, kBatch> suspects;
  const uint64_t* const filter = filter_.data();
  const size_t end = text.size() - std::min(text.size(), sizeof(uint64_t) - 1);
  for (size_t at = 0; at < end;) {
    const size_t stop = std::min(end, at + kBatch * kStride);
    size_t count = 0;
#pragma GCC unroll 4
    for (; at < stop; at += kStride) {
      const auto [word, bit, other_bit] = filter_spot(gram_at(text.data() + at));
      suspects[count] = at;
      count += filter[word] >> bit & filter[word] >> other_bit & 1;
    }
    for (const uint32_t suspect : std::span(suspects).first(count)) confirm(text, suspect, hits);
  }
}

}  // namespace gputriage
