#pragma once

#include <string>
#include <vector>

namespace gputriage {

// Becomes the bot, which is a program of its own so that the analyzer links no network code.
// Throws UserError if that is not installed.
int start_bot(std::vector<std::string> words);

}  // namespace gputriage
