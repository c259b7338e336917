#pragma once

#include <string_view>

#include "lines/line.h"

namespace gputriage {

// Who says the words that a pattern matched?
enum class Voice {
  kProgram,  // a program reports it, or a person quotes that report as what happened
  kPerson,   // a person mentions it or asks about it: a lead at most
  kSource,   // source code, a typed command or a program's conditional advice: no evidence
};

// `matched` is a part of `line.message`.
Voice voice_of(const Line& line, std::string_view matched);

}  // namespace gputriage
