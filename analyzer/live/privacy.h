#pragma once

#include "live/live_host.h"
#include "report/redact.h"

namespace gputriage {

// On the machine itself the names of the host and the user are known, and need not be guessed.
void add_own_names(Redactor& redactor, const LiveHost& host);

}  // namespace gputriage
