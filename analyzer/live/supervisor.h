// Runs a plan, one guarded step at a time, and writes down what happened. It draws no conclusion:
// the log is input for the analyzer.
#pragma once

#include <string>

#include "live/plan.h"
#include "live/probe_log.h"

namespace gputriage {

struct ProbeRun {
  bool failed = false;   // some step did
  bool complete = true;  // every step that this machine supports has run
  int signal = 0;        // that interrupted it
  std::string obstacle;  // why not even the driver's start could be tried
};

// Throws UserError if the journal cannot be written.
ProbeRun run_probe(ProbePlan plan, const Survey& survey, Journal& journal, ProbeLog& log);

}  // namespace gputriage
