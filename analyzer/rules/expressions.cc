#include "rules/expressions.h"

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "model/text.h"

namespace gputriage {
namespace {

// Roughly how seldom healthy logs hold a lower-case literal: its length without their stock words.
size_t rarity(std::string atom) {
  constexpr auto kStockWords = std::to_array<std::string_view>(
      {"no such file", "available", "found",  "/dkms/", "process", "linux",  "nvidia",  "error",
       "failed",       "device",    "kernel", "driver", "module",  "memory", "version", "warning",
       "0000",         "cuda",      "nvrm",   "nccl",   "info",    "gpu",    "pci",     " 0x"});
  for (const std::string_view word : kStockWords) atom = replace_all(atom, word, "#");
  return atom.size();
}

// The scan matches bytes and folds only ASCII, so a literal stops short of any other character.
std::string longest_ascii_part(std::string_view atom) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  std::string_view longest;
  while (!atom.empty()) {
    const std::string_view part = consume_while(atom, is_ascii);
    if (part.size() > longest.size()) longest = part;
    consume_while(atom, std::not_fn(is_ascii));
  }
  return std::string(longest);
}

// RE2 rewrites "cuda|cuInit" as "cu(?:da|Init)" and may then lose both literals. An empty group
// before each alternative keeps them whole. Returns the expression as it is if that is in doubt.
std::string with_alternatives_apart(const std::string& expression) {
  if (contains(expression, "\\Q") || contains(expression, ":]]")) return expression;
  std::string apart;
  size_t class_content = std::string::npos;  // where it begins, inside [...]
  for (size_t i = 0; i < expression.size(); ++i) {
    const char c = expression[i];
    apart += c;
    if (c == '\\') {
      apart += expression[++i];
    } else if (class_content != std::string::npos) {
      if (c == ']' && i > class_content) class_content = std::string::npos;
    } else if (c == '[') {
      class_content = i + (expression[i + 1] == '^' ? 2 : 1);
    } else if (c == '|') {
      apart += "()";
    }
  }
  return apart;
}

}  // namespace

Strings checked_groups(const Yaml& node) {
  const RE2 expression(node.text(), RE2::Quiet);
  if (!expression.ok()) node.fail("not a valid expression: " + expression.error());
  Strings names;
  for (const auto& [name, index] : expression.NamedCapturingGroups()) names.push_back(name);
  return names;
}

std::vector<Literal> required_literals(const std::string& expression) {
  constexpr size_t kShortest = 4;
  re2::FilteredRE2 filter(kShortest);
  int id = 0;
  if (filter.Add(with_alternatives_apart(expression), RE2::Quiet, &id) != RE2::NoError) return {};
  Strings atoms;
  filter.Compile(&atoms);

  std::vector<int> commonest_first(atoms.size());
  std::iota(commonest_first.begin(), commonest_first.end(), 0);
  std::ranges::sort(commonest_first, {},
                    [&](int i) { return std::pair(rarity(atoms[i]), atoms[i]); });

  // Pretend that the common atoms are on every line, for as long as that alone allows no match.
  // The atoms that cannot be given away are the ones to look for.
  std::vector<int> given_away;
  const auto could_match = [&] {
    std::vector<int> potentials;
    filter.AllPotentials(given_away, &potentials);
    return !potentials.empty();
  };
  if (could_match()) return {};
  std::vector<Literal> literals;
  for (const int atom : commonest_first) {
    given_away.push_back(atom);
    if (!could_match()) continue;
    given_away.pop_back();
    literals.push_back({longest_ascii_part(atoms[atom]), true});
    if (literals.back().text.size() < kShortest) return {};
  }
  return literals;
}

}  // namespace gputriage
