#include "live/steps.h"

namespace gputriage {

const std::array<StageInfo, 8>& all_stages() {
  static constexpr std::array<StageInfo, 8> kStages{{
      {Stage::kDriver, "driver", "start the driver and list the GPUs", ""},
      {Stage::kContext, "context", "create a context on each GPU",
       "can stall inside the driver, beyond the reach of a kill"},
      {Stage::kKernel, "kernel", "run kernels on each GPU", ""},
      {Stage::kHostTransfer, "host-transfer", "copy to and from pinned host memory", ""},
      {Stage::kStagedCopy, "staged-copy", "copy through the host for each pair: the control", ""},
      {Stage::kPeerEnable, "peer-enable", "enable peer access for each pair",
       "crashes the kernel with some drivers"},
      {Stage::kPeerCopy, "peer-copy", "copy directly for each pair", "can wedge both GPUs"},
      {Stage::kPeerKernel, "peer-kernel", "read, write and transpose the peer's memory",
       "can wedge both GPUs"},
  }};
  return kStages;
}

std::string_view name_of(Stage stage) {
  return stage == Stage::kCleanup ? "cleanup" : all_stages()[static_cast<size_t>(stage)].name;
}

std::optional<Stage> stage_named(std::string_view name) {
  for (const StageInfo& info : all_stages()) {
    if (info.name == name) return info.stage;
  }
  return name == name_of(Stage::kCleanup) ? std::optional(Stage::kCleanup) : std::nullopt;
}

std::vector<ProbeStep> prerequisites_of(const ProbeStep& step) {
  const auto on = [](Stage stage, size_t site) { return ProbeStep{stage, site, site}; };
  switch (step.stage) {
    case Stage::kDriver:
    case Stage::kCleanup:
      return {};
    case Stage::kContext:
      return {on(Stage::kDriver, 0)};
    case Stage::kKernel:
    case Stage::kHostTransfer:
      return {on(Stage::kContext, step.from)};
    case Stage::kStagedCopy:
      return {on(Stage::kHostTransfer, step.from), on(Stage::kHostTransfer, step.to)};
    case Stage::kPeerEnable:
      return {{Stage::kStagedCopy, step.from, step.to}};
    case Stage::kPeerCopy:
      return {{Stage::kPeerEnable, step.from, step.to}};
    case Stage::kPeerKernel:
      return {{Stage::kPeerEnable, step.from, step.to}, on(Stage::kKernel, step.from)};
  }
  return {};
}

void add_with_prerequisites(const ProbeStep& step, std::set<ProbeStep>& steps) {
  if (!steps.insert(step).second) return;
  for (const ProbeStep& earlier : prerequisites_of(step)) add_with_prerequisites(earlier, steps);
}

std::set<Stage> with_prerequisites(const std::set<Stage>& stages) {
  std::set<ProbeStep> steps;
  for (const Stage stage : stages) add_with_prerequisites({stage}, steps);
  std::set<Stage> all;
  for (const ProbeStep& step : steps) all.insert(step.stage);
  return all;
}

std::vector<ProbeStep> steps_of(Stage stage, const std::set<size_t>& chosen, size_t site_count) {
  if (stage == Stage::kDriver) return {ProbeStep{stage}};
  std::vector<ProbeStep> steps;
  for (size_t from = 0; from < site_count; ++from) {
    for (size_t to = 0; to < site_count; ++to) {
      const bool wanted = chosen.size() == 1 ? chosen.contains(from) || chosen.contains(to)
                                             : chosen.contains(from) && chosen.contains(to);
      if (wanted && (from != to) == is_pair_stage(stage)) steps.push_back({stage, from, to});
    }
  }
  return steps;
}

}  // namespace gputriage
