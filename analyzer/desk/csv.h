// One row for each report (RFC 4180), in cells that a spreadsheet shows and never runs.
#pragma once

#include <string>

#include "report/json.h"

namespace gputriage {

std::string csv_header();
std::string csv_row(const NamedReport& named);

}  // namespace gputriage
