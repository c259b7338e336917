#pragma once

#include "readers/reader.h"

namespace gputriage {

// Divides nvidia-bug-report.log into its sections, and says how each relates to the present.
ReaderKind bug_report_reader();

}  // namespace gputriage
