#include "lines/line.h"

#include "lines/prefixes.h"
#include "lines/stamps.h"

namespace gputriage {
namespace {

// Far more wrappers than any real line has. It keeps a line of nothing but marks cheap.
constexpr int kMostWrappers = 24;

bool peel_after_word(std::string_view& text, Line& line) {
  return peel_facility(text, line) || peel_dateless_tag(text, line) ||
         peel_named_date(text, line) || peel_named_writer(text, line) ||
         peel_log_level(text, line) || consume(text, "MESSAGE=") || peel_file_name(text) ||
         peel_job_columns(text);
}

bool peel_after_digit(std::string_view& text, size_t indentation, Line& line) {
  return peel_numeric_date(text, line) || peel_kmsg_record(text, line) ||
         peel_unix_time(text, line) || peel_time_of_day(text, line) ||
         peel_line_number(text, indentation, line) || peel_named_date(text, line) ||
         peel_named_writer(text, line);
}

bool peel_one(std::string_view& text, size_t indentation, Line& line) {
  switch (text.front()) {
    case '[':
      return peel_uptime(text, line) || peel_bracketed_writer(text, line) ||
             peel_bracketed_date(text, line);
    case '>':
      return peel_quote(text);
    case '<':
      return peel_priority(text, line) || peel_markup(text);
    case '`':
    case '*':
    case '-':
    case '|':
      return peel_markup(text);
    case '(':
      return peel_ray_actor(text, line);
    case '#':
      return peel_build_step(text);
    default:
      return is_digit(text.front()) ? peel_after_digit(text, indentation, line)
                                    : peel_after_word(text, line);
  }
}

// The kernel's message is the innermost: only more of its own stamps can stand before it.
bool peel_kernel_stamp(std::string_view& text, Line& line) {
  if (text.front() == '[') return peel_uptime(text, line) || peel_bracketed_date(text, line);
  return is_digit(text.front()) && peel_numeric_date(text, line);
}

}  // namespace

Line peel(std::string_view text) {
  Line line{.text = text, .message = text};
  for (int wrappers = 0; wrappers < kMostWrappers; ++wrappers) {
    std::string_view rest = line.message;
    const size_t indentation = take_blanks(rest);
    if (rest.empty()) break;
    if (line.kernel) {
      if (!peel_kernel_stamp(rest, line)) break;
    } else {
      // Syslog's clock is the one that the machine's other lines share.
      const std::optional<Clock> system_clock = line.syslog ? line.time.clock : std::nullopt;
      if (!peel_one(rest, indentation, line)) break;
      if (system_clock && !line.kernel) line.time.clock = system_clock;
    }
    line.message = rest;
  }
  if (!line.kernel && !line.syslog) read_logger_clock(line.message, line);
  return line;
}

}  // namespace gputriage
