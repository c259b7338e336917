#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace gputriage::bot {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

Time now();
// "2026-03-01" (midnight UTC), or an ISO 8601 time with its zone.
std::optional<Time> parse_time(std::string_view text);
// "2026-03-01T10:00:00Z".
std::string time_text(Time time);
// A whole number with one of the units ms, s, m, h and d.
std::optional<Duration> parse_duration(std::string_view text);

}  // namespace gputriage::bot
