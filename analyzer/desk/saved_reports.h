// Reports that were saved as JSON: one, several in a row, or JSON Lines.
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "report/json.h"

namespace gputriage {

using ReportHandler = std::function<void(NamedReport)>;

// A report that says only why `source` could not be read.
NamedReport unreadable_report(const std::string& source, std::string_view problem);

// Whether a text that begins with `head` is saved reports, and not a log in JSON.
bool starts_saved_report(std::string_view head);

// The file `path` if it holds saved reports, plain or gzipped; all files of the folder `path` if
// most of them do; otherwise none.
std::vector<std::string> saved_report_files(const std::string& path);

// Both hold one report in memory at a time. One that is damaged is handed on as unreadable.
void read_saved_reports(const std::string& path, const ReportHandler& handle);
// `head` has been taken from `stream` already.
void read_saved_reports(const std::string& name, std::string_view head, std::FILE* stream,
                        const ReportHandler& handle);

}  // namespace gputriage
