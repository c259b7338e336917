#pragma once

#include <string>

#include "model/report.h"

namespace gputriage {

enum class EscalationLayout {
  kText,
  kMarkdown,  // the same text as one code block, so that a forum shows it as it is
};

// The summary that NVIDIA's forum or a server vendor asks for. It is always redacted.
std::string render_escalation(Report report, EscalationLayout layout = EscalationLayout::kText);

}  // namespace gputriage
