#pragma once

#include "model/report.h"
#include "report/terminal.h"

namespace gputriage {

// file:line, the line cut to the terminal's width, and carets under its telling part.
void write_quote(Terminal& terminal, const Quote& quote);

}  // namespace gputriage
