#pragma once

#include "engine/reasoner.h"
#include "model/report.h"

namespace gputriage {

// The whole report but for its list of inputs.
Report conclude(Reasoner& reasoner);

}  // namespace gputriage
