// Looks for phrases in a sentence.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gputriage {

// A list of phrases or parts, written "this|that"_choices and taken apart by the compiler.
struct Choices {
  std::span<const std::string_view> all;
  std::array<uint64_t, 4> openings{};  // a bit for the first two characters of each

  static constexpr uint8_t opening(std::string_view text) { return text[0] * 29 + text[1]; }
  constexpr bool may_open(std::string_view text) const {
    return text.size() >= 2 && (openings[opening(text) / 64] >> opening(text) % 64 & 1) != 0;
  }
};

template <size_t Size>
struct ChoiceText {
  consteval ChoiceText(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }
  char text[Size];
};

template <ChoiceText kList>
const Choices& operator""_choices() {
  static constexpr auto kAll = [] {
    std::array<std::string_view, std::ranges::count(kList.text, '|') + 1> all;
    const char* begin = kList.text;
    for (std::string_view& choice : all) {
      const char* const end = std::find(begin, std::end(kList.text) - 1, '|');
      choice = {begin, end};
      begin = end + 1;
    }
    return all;
  }();
  static constexpr Choices kChoices = [] {
    Choices choices{kAll};
    for (const std::string_view choice : kAll) {
      choices.openings[Choices::opening(choice) / 64] |= uint64_t{1}
                                                         << Choices::opening(choice) % 64;
    }
    return choices;
  }();
  return kChoices;
}

// The words of `text` in lower case, with one space around each, so that phrases match whole.
// Paths, options and identifiers stay in one piece.
std::string spaced_words(std::string_view text);
// `words` comes from spaced_words.
bool has_phrase(std::string_view words, const Choices& phrases);
bool opens_with(std::string_view words, const Choices& phrases);

bool has_part(std::string_view text, const Choices& parts);
bool starts_with_any(std::string_view text, const Choices& parts);

// The quote mark that is open at the end of `text`, or 0.
char open_quote(std::string_view text);
std::string_view last_sentence(std::string_view text);
std::string_view first_sentence(std::string_view text);

}  // namespace gputriage
