#include "model/report.h"

#include <algorithm>
#include <array>

namespace gputriage {
namespace {

constexpr std::array<std::string_view, 5> kConfidenceNames{"risk", "lead", "likely", "evident",
                                                           "confirmed"};

}  // namespace

std::string_view name_of(Confidence confidence) {
  return kConfidenceNames.at(static_cast<size_t>(confidence));
}

std::optional<Confidence> confidence_named(std::string_view name) {
  const auto* found = std::ranges::find(kConfidenceNames, name);
  if (found == kConfidenceNames.end()) return std::nullopt;
  return static_cast<Confidence>(found - kConfidenceNames.begin());
}

int exit_status(const Report& report) {
  const auto has_problem = [](const InputSummary& input) { return !input.problem.empty(); };
  if (std::ranges::any_of(report.inputs, has_problem)) return 2;
  return report.diagnoses.empty() ? 0 : 1;
}

}  // namespace gputriage
