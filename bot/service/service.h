#pragma once

#include "bot/config.h"

namespace gputriage::bot {

// Answers webhooks and sweeps the repositories until SIGINT or SIGTERM. What is still queued then
// is found again by the sweep at the next start.
void serve(const Config& config);

}  // namespace gputriage::bot
