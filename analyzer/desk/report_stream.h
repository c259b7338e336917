// Many paths in, one report for each out, with only a few in memory at a time.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desk/saved_reports.h"
#include "engine/analysis.h"

namespace gputriage {

// Analyses the paths on `options.threads` threads (0: all cores), and calls `handle` and `progress`
// on the caller's thread, in the order of `paths`. A path that holds saved reports gives those
// instead. One that fails gives a report that says so.
void for_each_report(const std::vector<std::string>& paths, const Knowledge& knowledge,
                     const AnalysisOptions& options, const ReportHandler& handle,
                     const std::function<void(size_t paths_done)>& progress = {});

// Nothing of it could be read, so its silence means nothing.
bool is_unreadable(const Report& report);

// The name is redacted with the report, since files are often named after their host.
NamedReport redacted(NamedReport named);

}  // namespace gputriage
