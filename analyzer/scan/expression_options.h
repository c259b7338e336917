#pragma once

#include <re2/re2.h>

#include <algorithm>
#include <string_view>

#include "model/text.h"

namespace gputriage {

// How the rules' expressions are compiled. Hundreds may be in use at once, so each gets a small
// cache. One that speaks only of ASCII runs on bytes: it compiles faster, and a stray byte in a log
// cannot stop its `.`.
inline RE2::Options expression_options(std::string_view expression) {
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(int64_t{2} << 20);
  const bool ascii = std::ranges::none_of(expression, [](char c) { return (c & 0x80) != 0; });
  if (ascii && !contains(expression, "\\x") && !contains(expression, "\\p") &&
      !contains(expression, "\\P")) {
    options.set_encoding(RE2::Options::EncodingLatin1);
  }
  return options;
}

}  // namespace gputriage
