// What `analyze --confirm` shares with `probe`.
#pragma once

#include <string>
#include <vector>

#include "command/command.h"

namespace gputriage {

// --confirm, with consent, the deadline and the like. Overrides belong to `probe` alone.
std::vector<Option> confirm_options();
// Throws UserError if one of those is given without --confirm.
bool wants_confirmation(const Arguments& arguments);

// Analyses `files`, probes for what they show, and prints one report on both.
int confirm_findings(const std::vector<std::string>& files, const Arguments& arguments);

}  // namespace gputriage
