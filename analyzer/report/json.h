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

// One of many reports, with the name of the path that it was made from.
struct NamedReport {
  std::string source;
  Report report;
};

// One line of JSON Lines: the report, with the further field "source".
std::string render_json_line(const NamedReport& named);
// The source is `file` unless the report names its own.
NamedReport parse_named_report(std::string_view json, std::string_view file);

}  // namespace gputriage
