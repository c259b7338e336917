// Looks for phrases in a sentence. A list of phrases or parts is one string, parted by '|'.
#pragma once

#include <string>
#include <string_view>

namespace gputriage {

// The words of `text` in lower case, with one space around each, so that phrases match whole.
// Paths, options and identifiers stay in one piece.
std::string spaced_words(std::string_view text);
// `words` comes from spaced_words.
bool has_phrase(std::string_view words, std::string_view phrases);
bool opens_with(std::string_view words, std::string_view phrases);

bool has_part(std::string_view text, std::string_view parts);
bool starts_with_any(std::string_view text, std::string_view parts);

// The quote mark that is open at the end of `text`, or 0.
char open_quote(std::string_view text);
std::string_view last_sentence(std::string_view text);
std::string_view first_sentence(std::string_view text);

}  // namespace gputriage
