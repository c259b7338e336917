// Logs that hold their text in JSON or in escaped strings.
#pragma once

#include <string>
#include <string_view>

namespace gputriage {

// If `line` is such an envelope, appends the text that it holds, parted by kSoftBreak.
bool open_envelope(std::string_view line, std::string& text);

}  // namespace gputriage
