// The one rule compiler: it serves the build and `--rules` alike.
#pragma once

#include <string>
#include <vector>

#include "rules/mistake.h"
#include "rules/rule_set.h"

namespace gputriage {

// The .yaml and .yml files in and below `folder`, sorted by name. Throws UserError.
std::vector<RuleSource> read_rule_folder(const std::string& folder);

struct LoadedRules {
  RuleSet rules;
  std::vector<RuleSource> sources;  // what places refer to
  std::vector<Mistake> omissions;   // they fail `rules check`, but don't stop an analysis
};

// A cause in a later layer replaces the file of that cause in an earlier one. Throws a UserError
// that describes every mistake.
LoadedRules load_rules(const std::vector<std::vector<RuleSource>>& layers);

}  // namespace gputriage
