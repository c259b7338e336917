// Finds the places that cleaning must look at.
#pragma once

#include <string_view>

namespace gputriage {

// A character of UTF-8 that hides a literal, and what stands for it.
struct Disguised {
  size_t length = 0;  // 0: the text begins with no such character
  std::string_view plain;
};

// `text` is not empty.
Disguised disguised_character(std::string_view text);

// The place of the first dirty byte or marker, or npos.
size_t find_dirt(std::string_view text);

}  // namespace gputriage
