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

// Those that only prose patterns use come last.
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
  std::ranges::stable_partition(all, [](const auto& entry) { return !entry.second.only_prose; });
  return all;
}

}  // namespace

std::string LiteralIndex::prepare(const RuleSet& rules) {
  std::vector<Literal> literals;
  std::vector<Literal> without_prose;
  std::vector<Interest> interests;
  std::vector<uint32_t> pattern_lists;
  std::string listed;
  for (auto& [literal, uses] : gather_literals(rules)) {
    uses.interest.first_pattern = pattern_lists.size();
    uses.interest.pattern_count = uses.patterns.size();
    pattern_lists.insert(pattern_lists.end(), uses.patterns.begin(), uses.patterns.end());
    interests.push_back(uses.interest);
    literals.push_back(literal);
    if (!uses.only_prose) without_prose.push_back(literal);
    listed += literal.ignore_case ? 'i' : 'c';
    put_array<char>(listed, literal.text);
  }
  std::string prepared;
  put_array<Interest>(prepared, interests);
  put_array<uint32_t>(prepared, pattern_lists);
  put_array<char>(prepared, listed);
  put_array<char>(prepared, compile_literals(literals));
  put_array<char>(prepared, compile_literals(without_prose));
  return prepared;
}

LiteralIndex::LiteralIndex(std::string_view prepared, bool portable)
    : interests_(take_array<Interest>(prepared)),
      pattern_lists_(take_array<uint32_t>(prepared)),
      listed_(take_bytes(prepared)),
      portable_(portable) {
  head_.database = take_bytes(prepared);
  rest_.database = take_bytes(prepared);
}

const LiteralFinder& LiteralIndex::finder(bool head) const {
  const LazyFinder& lazy = head ? head_ : rest_;
  std::call_once(lazy.once, [&] {
    if (!portable_) lazy.finder = vectorscan_finder(lazy.database);
  });
  if (lazy.finder) return *lazy.finder;

  // The portable finder serves both: a needless literal costs it nothing.
  std::call_once(portable_finder_.once, [&] {
    std::vector<Literal> literals;
    for (std::string_view listed = listed_; !listed.empty();) {
      const bool ignore_case = listed.front() == 'i';
      listed.remove_prefix(1);
      literals.push_back({std::string(take_bytes(listed)), ignore_case});
    }
    portable_finder_.finder = portable_finder(literals);
  });
  return *portable_finder_.finder;
}

}  // namespace gputriage
