// The JSON form of a report: the contract for scripts, and the form in which reports are saved.
#pragma once

#include <string>
#include <string_view>

#include "model/report.h"

namespace gputriage {

enum class JsonLayout { kIndented, kOneLine };

// Ends with a line feed.
std::string render_json(const Report& report, JsonLayout layout = JsonLayout::kIndented);

// Throws UserError, naming `file`, if `json` is not a report that this release can read.
Report parse_json_report(std::string_view json, std::string_view file);

}  // namespace gputriage
