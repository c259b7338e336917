// The rules that are built into the program.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/knowledge.h"
#include "rules/load.h"

namespace gputriage {

// Fast: they were compiled by the build.
std::shared_ptr<const Knowledge> bundled_knowledge();
// Slow, but with places and examples: their files, to be loaded again.
std::vector<RuleSource> bundled_sources();
// Those files, and then the files of each folder. Throws UserError.
LoadedRules load_with_bundled(const std::vector<std::string>& folders);

}  // namespace gputriage
