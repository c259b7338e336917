#include "lines/phrases.h"

#include "lines/stamps.h"

namespace gputriage {
namespace {

template <typename Test>
bool any_choice(std::string_view choices, Test test) {
  for (; !choices.empty(); choices = after(choices, "|")) {
    if (test(before(choices, "|"))) return true;
  }
  return false;
}

}  // namespace

std::string spaced_words(std::string_view text) {
  std::string words = " ";
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool inside = i + 1 < text.size() && is_letter(text[i + 1]) && words.back() != ' ';
    if (is_letter(c) || is_digit(c) || c == '_' || c == '/' || c == '-' || c == '=' ||
        (inside && (c == '\'' || c == '.'))) {
      words += is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c;
    } else if (words.back() != ' ') {
      words += ' ';
    }
  }
  if (words.back() != ' ') words += ' ';
  return words;
}

bool has_phrase(std::string_view words, std::string_view phrases) {
  return any_choice(phrases, [&](std::string_view phrase) {
    for (size_t at = words.find(phrase, 1); at != words.npos; at = words.find(phrase, at + 1)) {
      if (words[at - 1] == ' ' && words[at + phrase.size()] == ' ') return true;
    }
    return false;
  });
}

bool opens_with(std::string_view words, std::string_view phrases) {
  return any_choice(phrases, [&](std::string_view phrase) {
    return words.substr(1).starts_with(phrase) && words[1 + phrase.size()] == ' ';
  });
}

bool has_part(std::string_view text, std::string_view parts) {
  return any_choice(parts, [&](std::string_view part) { return contains(text, part); });
}

bool starts_with_any(std::string_view text, std::string_view parts) {
  return any_choice(parts, [&](std::string_view part) { return text.starts_with(part); });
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
    if (text[end - 1] == ' ' && contains(".!?", text.substr(end - 2, 1)) &&
        !text.substr(0, end).ends_with("e.g. ")) {
      return text.substr(end);
    }
  }
  return text;
}

std::string_view first_sentence(std::string_view text) {
  for (size_t end = 1; end < text.size(); ++end) {
    if (text[end] == ' ' && contains(".!?", text.substr(end - 1, 1))) return text.substr(0, end);
  }
  return text;
}

}  // namespace gputriage
