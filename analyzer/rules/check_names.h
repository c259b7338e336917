#pragma once

#include <vector>

#include "rules/mistake.h"
#include "rules/rule_set.h"

namespace gputriage {

// Every fact, field and name that a condition or text uses must exist, and nothing may depend on
// itself. A rule set that passes can be run.
void check_names(const RuleSet& rules, std::vector<Mistake>& mistakes);

// What `rules check` asks on top of that: causes that are named exist, and rules have examples.
// `switched_off` are causes that others may still name.
void check_completeness(const RuleSet& rules, const Strings& switched_off,
                        std::vector<Mistake>& mistakes);

}  // namespace gputriage
