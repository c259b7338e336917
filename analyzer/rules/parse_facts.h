#pragma once

#include "rules/rule_set.h"
#include "rules/yaml.h"

namespace gputriage {

// Reads the keys of a file that say where facts come from: facts, patterns, derive and tables.
void parse_fact_sources(const Yaml& file, RuleSet& content);

}  // namespace gputriage
