#pragma once

#include <span>

#include "rules/rule_set.h"
#include "rules/yaml.h"

namespace gputriage {

Conditions parse_conditions(std::span<const Yaml> nodes);
// "$name.field", or a constant.
Operand parse_operand(const Yaml& node);

}  // namespace gputriage
