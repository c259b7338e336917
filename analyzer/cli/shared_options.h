// What the commands that analyse something have in common.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "command/command.h"
#include "engine/analysis.h"
#include "model/report.h"

namespace gputriage {

// --rules, --threads and the limits on input.
std::vector<Option> analysis_options();
// --format and --redact.
std::vector<Option> report_options();
// All the lists, one after the other.
std::vector<Option> combined(std::initializer_list<std::vector<Option>> lists);

// The bundled rules, changed by each --rules folder.
std::shared_ptr<const Knowledge> knowledge_from(const Arguments& arguments);
AnalysisOptions analysis_options_from(const Arguments& arguments);

// Prints the report as report_options() ask, and its unread inputs on stderr. Returns the exit
// status.
int print_report(Report report, const Arguments& arguments);
// Writes to standard output. A closed pipe ends the program quietly.
void print(std::string_view text);

}  // namespace gputriage
