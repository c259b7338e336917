// Writes a fault down as a finding of the report.
#pragma once

#include "engine/cascade.h"
#include "model/report.h"

namespace gputriage {

Finding finding_of(const Fault& fault, Reasoner& reasoner);
Quote quote_of(const Fact& fact, const Setting& setting);
// What a fault's advice knows as `it`.
Bindings bindings_for_advice(const Fault& fault);

}  // namespace gputriage
