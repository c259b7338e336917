// What a probe would do and what it refuses, worked out without loading the driver.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "live/journal.h"
#include "live/probe_request.h"
#include "live/survey.h"

namespace gputriage {

struct ProbePlan {
  ProbeRequest request;
  std::set<Stage> stages;
  std::map<Stage, std::string> refused_stages;
  std::vector<std::string> gpus;  // on the PCI bus; CUDA may show fewer
  std::map<std::string, std::string> refused_gpus;
  std::vector<std::string> unfinished;  // of earlier runs, as lines of the log
  std::vector<std::string> warnings;
  std::string machine;  // its description, which the rules need beside the results

  bool runs_nothing() const { return refused_stages.contains(Stage::kDriver); }
};

ProbePlan plan_probe(ProbeRequest request, const Survey& survey, const Journal& journal);

// Refuses the stages that the rules know to crash this driver on this kernel.
void refuse_known_crashes(ProbePlan& plan, const std::vector<Hazard>& hazards);

// The plan and its risk, for the person who is to consent.
std::string describe(const ProbePlan& plan);

}  // namespace gputriage
