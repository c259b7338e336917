// Divides what `gputriage collect` and `gputriage probe` write into its parts: the boots of a
// collection, and what the kernel said during each step of a probe. Patterns read the rest.
#pragma once

#include "readers/reader.h"

namespace gputriage {

ReaderKind live_log_reader();

}  // namespace gputriage
