#include "scan/literal_index.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "lines/clean.h"
#include "readers/reader.h"
#include "scan/boots.h"

namespace gputriage {
namespace {

// The prepared form is five arrays, each after its size in bytes.
template <typename Item>
void put_array(std::string& out, std::span<const Item> items) {
  const uint64_t size = items.size_bytes();
  out.append(reinterpret_cast<const char*>(&size), sizeof(size));
  out.append(reinterpret_cast<const char*>(items.data()), size);
}

std::string_view take_bytes(std::string_view& in) {
  uint64_t size = 0;
  std::memcpy(&size, in.data(), sizeof(size));
  const std::string_view bytes = in.substr(sizeof(size), size);
  in.remove_prefix(sizeof(size) + size);
  return bytes;
}

template <typename Item>
std::vector<Item> take_array(std::string_view& in) {
  const std::string_view bytes = take_bytes(in);
  std::vector<Item> items(bytes.size() / sizeof(Item));
  bytes.copy(reinterpret_cast<char*>(items.data()), bytes.size());
  return items;
}

struct Uses {
  Interest interest;
  std::vector<uint32_t> patterns;
  bool only_prose = true;
};

bool is_long(std::string_view literal) { return literal.size() >= GramFinder::kShortestLiteral; }

// The short ones come first, and the last of those are the ones that only prose patterns use.
std::vector<std::pair<Literal, Uses>> gather_literals(const RuleSet& rules) {
  std::map<Literal, Uses> uses;
  for (uint32_t i = 0; i < rules.patterns.size(); ++i) {
    for (const Literal& literal : rules.patterns[i].literals) {
      uses[literal].patterns.push_back(i);
      uses[literal].only_prose &= rules.patterns[i].prose;
    }
  }
  const auto interest_in = [&](std::string_view word, bool ignore_case) -> Interest& {
    Uses& of_word = uses[{std::string(word), ignore_case}];
    of_word.only_prose = false;
    return of_word.interest;
  };
  uint64_t bit = 1;
  for (const ReaderKind& reader : all_readers()) {
    for (const std::string_view word : reader.wake_words) interest_in(word, false).readers |= bit;
    bit <<= 1;
  }
  for (const std::string_view word : kBootWords) interest_in(word, false).boot = 1;
  for (const std::string_view marker : dirt_markers()) interest_in(marker, true).dirt = 1;
  std::vector<std::pair<Literal, Uses>> all(uses.begin(), uses.end());
  std::ranges::stable_sort(all, {}, [](const auto& entry) {
    return std::pair(is_long(entry.first.text), entry.second.only_prose);
  });
  return all;
}

}  // namespace

std::string LiteralIndex::prepare(const RuleSet& rules) {
  std::vector<Literal> short_ones;
  std::vector<Literal> without_prose;
  std::vector<Interest> interests;
  std::vector<uint32_t> pattern_lists;
  std::string listed;
  for (auto& [literal, uses] : gather_literals(rules)) {
    uses.interest.first_pattern = pattern_lists.size();
    uses.interest.pattern_count = uses.patterns.size();
    pattern_lists.insert(pattern_lists.end(), uses.patterns.begin(), uses.patterns.end());
    interests.push_back(uses.interest);
    if (!is_long(literal.text)) short_ones.push_back(literal);
    if (!is_long(literal.text) && !uses.only_prose) without_prose.push_back(literal);
    listed += literal.ignore_case ? 'i' : 'c';
    put_array<char>(listed, literal.text);
  }
  std::string prepared;
  put_array<Interest>(prepared, interests);
  put_array<uint32_t>(prepared, pattern_lists);
  put_array<char>(prepared, listed);
  put_array<char>(prepared, compile_literals(short_ones));
  put_array<char>(prepared, compile_literals(without_prose));
  return prepared;
}

LiteralIndex::LiteralIndex(std::string prepared, bool portable) : prepared_(std::move(prepared)) {
  std::string_view rest = prepared_;
  interests_ = take_array<Interest>(rest);
  pattern_lists_ = take_array<uint32_t>(rest);
  std::vector<LiteralView> literals;
  literals.reserve(interests_.size());
  for (std::string_view listed = take_bytes(rest); !listed.empty();) {
    const bool ignore_case = listed.front() == 'i';
    listed.remove_prefix(1);
    literals.push_back({take_bytes(listed), ignore_case});
  }
  const auto first_long = std::ranges::find_if(literals, is_long, &LiteralView::text);
  long_ones_.emplace(std::span(first_long, literals.end()), first_long - literals.begin());

  if (!portable) {
    short_ones_of_head_ = vectorscan_finder(take_bytes(rest));
    short_ones_of_rest_ = vectorscan_finder(take_bytes(rest));
  }
  if (short_ones_of_head_ && short_ones_of_rest_) return;
  std::vector<Literal> short_ones;
  for (const auto& [text, ignore_case] : std::span(literals.begin(), first_long)) {
    short_ones.push_back({std::string(text), ignore_case});
  }
  short_ones_of_head_ = short_ones_of_rest_ = portable_finder(short_ones);
}

LiteralIndex::Search::Search(const LiteralIndex& index, bool head)
    : long_ones_(*index.long_ones_),
      short_ones_((head ? index.short_ones_of_head_ : index.short_ones_of_rest_)->new_search()) {}

void LiteralIndex::Search::find(std::string_view text, std::vector<LiteralHit>& hits) {
  short_ones_->find(text, short_hits_);
  long_hits_.clear();
  long_ones_.find(text, long_hits_);
  hits.resize(short_hits_.size() + long_hits_.size());
  std::ranges::merge(short_hits_, long_hits_, hits.begin(), {}, &LiteralHit::at, &LiteralHit::at);
}

}  // namespace gputriage
