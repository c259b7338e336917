#pragma once

#include <string>

#include "model/report.h"

namespace gputriage {

// One self-contained page. It loads nothing, and needs its script only for the copy buttons.
std::string render_html(const Report& report);

}  // namespace gputriage
