#pragma once

#include <string_view>
#include <vector>

#include "engine/knowledge.h"
#include "engine/setting.h"

namespace gputriage {

// A fact that has met a condition.
struct Binding {
  std::string_view name;
  const Fact* fact = nullptr;
  const Condition* condition = nullptr;  // null for `it`
};
using Bindings = std::vector<Binding>;

// Null if nothing has that name, as after a `maybe` that found nothing.
const Fact* fact_named(const Bindings& bindings, std::string_view name);

bool passes(const FieldTest& test, const Fact& fact, const Bindings& bindings,
            const Setting& setting, const Knowledge& knowledge);

}  // namespace gputriage
