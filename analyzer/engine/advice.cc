#include "engine/advice.h"

#include "engine/wording.h"

namespace gputriage {
namespace {

using AdviceTexts = std::vector<std::pair<std::string*, Medium>>;

AdviceTexts texts_of(std::string& text) { return {{&text, Medium::kProse}}; }
AdviceTexts texts_of(Step& step) {
  return {{&step.command, Medium::kCommand}, {&step.why, Medium::kProse}};
}
AdviceTexts texts_of(Remedy& remedy) {
  return {{&remedy.action, Medium::kProse},
          {&remedy.command, Medium::kCommand},
          {&remedy.cost, Medium::kProse},
          {&remedy.undo, Medium::kCommand}};
}

template <typename Advice>
std::vector<Advice> fit_all(const std::vector<Conditional<Advice>>& all, const Bindings& given,
                            FactSupply& supply, Purpose purpose) {
  std::vector<Advice> fitted;
  for (const Conditional<Advice>& each : all) {
    const auto bindings = Join(supply, purpose, given).solve(each.only_if);
    if (!bindings) continue;
    const bool on_hearsay = !bindings->empty() && bindings->front().fact->hearsay;
    bool complete = purpose == Purpose::kAdvice || !on_hearsay;
    Advice advice = each.advice;
    for (const auto& [text, medium] : texts_of(advice)) {
      const auto filled = fill(*text, *bindings, supply, medium);
      complete &= filled.has_value();
      *text = filled.value_or("");
    }
    if (complete) fitted.push_back(std::move(advice));
  }
  return fitted;
}

}  // namespace

std::vector<std::string> fitting(const std::vector<Conditional<std::string>>& texts,
                                 const Bindings& given, FactSupply& supply, Purpose purpose) {
  return fit_all(texts, given, supply, purpose);
}

std::vector<Step> fitting(const std::vector<Conditional<Step>>& steps, const Bindings& given,
                          FactSupply& supply) {
  return fit_all(steps, given, supply, Purpose::kAdvice);
}

std::vector<Remedy> fitting(const std::vector<Conditional<Remedy>>& remedies, const Bindings& given,
                            FactSupply& supply) {
  return fit_all(remedies, given, supply, Purpose::kAdvice);
}

}  // namespace gputriage
