#pragma once

#include "command/command.h"

namespace gputriage::bot {

// `gputriage bot` and its subcommands.
Command bot_command();

}  // namespace gputriage::bot
