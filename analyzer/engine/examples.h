#pragma once

#include <vector>

#include "engine/knowledge.h"
#include "rules/mistake.h"

namespace gputriage {

// Runs all rules over every rule's examples, and adds a mistake for each that fails.
// Returns the number of examples.
size_t run_examples(const Knowledge& knowledge, std::vector<Mistake>& mistakes);

}  // namespace gputriage
