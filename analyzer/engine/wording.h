#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/join.h"

namespace gputriage {

enum class Medium {
  kProse,
  kCommand,  // values are quoted for the shell
  kWords,    // a field's value: a list is separated by spaces
};

// Fills the placeholders of a rule's text. Nothing if one has neither a value nor a default.
std::optional<std::string> fill(std::string_view text, const Bindings& bindings, FactSupply& supply,
                                Medium medium = Medium::kProse);

}  // namespace gputriage
