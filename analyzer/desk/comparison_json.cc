#include <array>
#include <nlohmann/json.hpp>

#include "desk/comparison.h"

namespace gputriage {
namespace {

using ComparisonJson = nlohmann::ordered_json;

constexpr std::array kSeparationNames{"full", "partial", "none", "same", "unknown"};

ComparisonJson text_or_null(const std::string& text) {
  return text.empty() ? ComparisonJson() : ComparisonJson(text);
}

ComparisonJson side_json(const Tally& tally) {
  ComparisonJson values = ComparisonJson::array();
  for (const auto& [value, count] : tally.entries())
    values.push_back({{"value", value}, {"count", count}});
  return {{"values", values}, {"unknown", tally.unknown()}};
}

ComparisonJson fact_json(const ComparedFact& fact) {
  ComparisonJson test;
  if (!fact.test.empty()) {
    test = {{"says", fact.test},
            {"bad", fact.bad_passing},
            {"good", fact.good_passing},
            {"chance", fact.chance}};
  }
  return {{"name", fact.name},
          {"separation", kSeparationNames.at(static_cast<size_t>(fact.separation))},
          {"test", test},
          {"bad", side_json(fact.bad)},
          {"good", side_json(fact.good)}};
}

}  // namespace

std::string render_comparison_json(const MachineComparison& comparison) {
  ComparisonJson json{{"schema", 1}, {"bad", comparison.bad}, {"good", comparison.good}};
  for (const char* list : {"facts", "findings", "next", "warnings", "machines"})
    json[list] = ComparisonJson::array();
  for (const ComparedFact& fact : comparison.facts) json["facts"].push_back(fact_json(fact));
  for (const auto& [finding, bad, good] : comparison.findings) {
    json["findings"].push_back(
        {{"cause", finding.cause},
         {"title", finding.title},
         {"kind",
          finding.confidence >= Confidence::kLikely ? "diagnosis" : name_of(finding.confidence)},
         {"bad", bad},
         {"good", good}});
  }
  for (const auto& [step, bad, good] : comparison.next) {
    json["next"].push_back({{"command", text_or_null(step.command)},
                            {"why", step.why},
                            {"needs", text_or_null(step.needs)},
                            {"bad", bad},
                            {"good", good}});
  }
  json["warnings"] = comparison.warnings;
  for (const ComparedMachine& machine : comparison.machines) {
    json["machines"].push_back({{"source", machine.name},
                                {"side", machine.fails ? "bad" : "good"},
                                {"facts", machine.facts}});
  }
  return json.dump(2, ' ', false, ComparisonJson::error_handler_t::replace) + '\n';
}

}  // namespace gputriage
