#include "live/probe_request.h"

namespace gputriage {
namespace {

void add_targets(const std::vector<Finding>& findings, std::vector<ProbeTarget>& targets) {
  for (const Finding& finding : findings) {
    ProbeTarget target{.cause = finding.cause,
                       .devices = finding.devices,
                       .evident = finding.confidence >= Confidence::kEvident};
    for (const std::string& name : finding.probe_stages) {
      if (const std::optional<Stage> stage = stage_named(name)) target.stages.insert(*stage);
    }
    if (!target.stages.empty()) targets.push_back(std::move(target));
  }
}

}  // namespace

std::vector<ProbeTarget> targets_in(const Report& report) {
  std::vector<ProbeTarget> targets;
  add_targets(report.diagnoses, targets);
  add_targets(report.leads, targets);
  if (targets.empty()) add_targets(report.risks, targets);
  return targets;
}

}  // namespace gputriage
