#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace gputriage::bot {

using LogField = std::pair<std::string_view, std::string>;

// Writes one JSON object as one line of standard error. Empty fields are left out.
void log_event(std::string_view event, std::initializer_list<LogField> fields = {});

}  // namespace gputriage::bot
