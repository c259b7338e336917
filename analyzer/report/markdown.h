#pragma once

#include <functional>
#include <string>

#include "model/report.h"

namespace gputriage {

struct MarkdownOptions {
  // The address of the post or file that a quote comes from; empty for no link.
  std::function<std::string(const Quote&)> link_of;
};

// A short comment for a tracker. Nothing from the input can act as markup or notify anyone.
std::string render_markdown(const Report& report, const MarkdownOptions& options = {});

}  // namespace gputriage
