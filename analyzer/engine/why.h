#pragma once

#include <string>

#include "engine/reasoner.h"

namespace gputriage {

// For a rule's author: which facts met its conditions, or the first condition that failed and why.
std::string trace_rule(const Cause& cause, const Rule& rule, Reasoner& reasoner);

// "xid device=0000:01:00.0 code=79"
std::string describe_fact(const Fact& fact);

}  // namespace gputriage
