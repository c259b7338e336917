#include "lines/phrases.h"

#include "lines/stamps.h"

namespace gputriage {
namespace {

// As it stands among spaced words: itself in lower case, or a space.
constexpr char as_spaced(char c) {
  if (is_letter(c)) return static_cast<char>(c | 0x20);
  return is_digit(c) || c == '_' || c == '/' || c == '-' || c == '=' ? c : ' ';
}

constexpr bool ends_sentence(char c) { return c == '.' || c == '!' || c == '?'; }

// `words` begins with a word.
bool begins_with_phrase(std::string_view words, const Choices& phrases) {
  return phrases.may_open(words) && std::ranges::any_of(phrases.all, [&](std::string_view phrase) {
           return phrase.size() < words.size() && words[phrase.size()] == ' ' &&
                  words[0] == phrase[0] && words.starts_with(phrase);
         });
}

}  // namespace

std::string spaced_words(std::string_view text) {
  std::string words(text.size() + 2, ' ');
  char* end = words.data() + 1;
  bool in_word = false;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = tabulated<as_spaced>(text[i]);
    if ((text[i] == '\'' || text[i] == '.') && in_word && i + 1 < text.size() &&
        is_letter(text[i + 1])) {
      c = text[i];
    }
    *end = c;
    end += in_word || c != ' ' ? 1 : 0;
    in_word = c != ' ';
  }
  words.resize(end - words.data() + (in_word ? 1 : 0));
  return words;
}

bool has_phrase(std::string_view words, const Choices& phrases) {
  for (take(words, ' '); !words.empty(); take(words, ' ')) {
    if (begins_with_phrase(words, phrases)) return true;
    consume_while(words, [](char c) { return c != ' '; });
  }
  return false;
}

bool opens_with(std::string_view words, const Choices& phrases) {
  return begins_with_phrase(words.substr(1), phrases);
}

bool has_part(std::string_view text, const Choices& parts) {
  return std::ranges::any_of(parts.all,
                             [&](std::string_view part) { return contains(text, part); });
}

bool starts_with_any(std::string_view text, const Choices& parts) {
  return parts.may_open(text) && std::ranges::any_of(parts.all, [&](std::string_view part) {
           return text.starts_with(part);
         });
}

char open_quote(std::string_view text) {
  char open = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    // The letter before a quote mark makes it an apostrophe, unless it is Python's f'' or r''.
    const bool apostrophe = c == '\'' && i > 0 && is_letter(text[i - 1]) &&
                            (text[i - 1] == 'I' || (i > 1 && is_letter(text[i - 2])));
    if (c == '\\') {
      ++i;
    } else if (c == open) {
      open = 0;
    } else if (open == 0 && !apostrophe && (c == '"' || c == '\'' || c == '`')) {
      open = c;
    }
  }
  return open;
}

std::string_view last_sentence(std::string_view text) {
  for (size_t end = text.size(); end >= 2; --end) {
    if (text[end - 1] == ' ' && ends_sentence(text[end - 2]) &&
        !text.substr(0, end).ends_with("e.g. ")) {
      return text.substr(end);
    }
  }
  return text;
}

std::string_view first_sentence(std::string_view text) {
  for (size_t end = 1; end < text.size(); ++end) {
    if (text[end] == ' ' && ends_sentence(text[end - 1])) return text.substr(0, end);
  }
  return text;
}

}  // namespace gputriage
