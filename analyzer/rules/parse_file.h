#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/rule_set.h"

namespace gputriage {

struct SwitchedOff {
  std::string name;  // "cause" or "cause/rule"
  Place place;
};

// `extends: all`
inline constexpr std::string_view kEveryCause = "all";

// One file, checked by itself. Names that other files define are not looked up yet.
struct RuleFile {
  RuleSet content;  // without causes
  std::optional<Cause> cause;
  bool extends = false;  // `cause` only adds to one defined elsewhere
  std::vector<SwitchedOff> off;
};

// Throws the first Mistake.
RuleFile parse_rule_file(const std::string& text, uint32_t file);

}  // namespace gputriage
