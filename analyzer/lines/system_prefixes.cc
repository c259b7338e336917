#include <algorithm>
#include <array>

#include "lines/prefixes.h"
#include "lines/stamps.h"

namespace gputriage {
namespace {

// No machine has been up for 30 years, so a larger number counts from 1970.
constexpr double kLongestUptime = 1e9;

// After a stamp that programs write too, "CUDA error: " must not pass for a host and a tag.
enum class Tags { kAny, kUnmistakable };

// "kernel: ", "systemd[1]: " or "(udev-worker)[412]: "
bool take_tag(std::string_view& text, Tags tags, std::string_view& program) {
  if (text.empty() || is_digit(text.front())) return false;
  std::string_view rest = text;
  const std::string_view name =
      consume_while(rest, [](char c) { return c != ':' && c != '[' && c != ' '; });
  if (name.empty()) return false;
  if (take(rest, '[')) {
    if (take_digits(rest).empty() || !take(rest, ']')) return false;
  } else if (name != "kernel" && (tags == Tags::kUnmistakable || is_capital(name.front()))) {
    return false;
  }
  if (!take(rest, ':') || !(take(rest, ' ') || rest.empty())) return false;
  program = name;
  text = rest;
  return true;
}

// "message repeated 3 times: [ text]"
void take_repeats(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (!consume(rest, "message repeated ")) return;
  const std::optional<uint64_t> count = parse_unsigned(take_digits(rest));
  if (!count || !consume(rest, " times: [")) return;
  take(rest, ' ');
  if (rest.ends_with(']')) rest.remove_suffix(1);
  line.repeats = std::clamp<uint64_t>(*count, 1, UINT32_MAX);
  text = rest;
}

void set_sender(Line& line, std::string_view host, std::string_view program) {
  if (!host.empty()) line.host = host;
  line.syslog = line.syslog || !host.empty();
  line.program = program;
  line.kernel = program == "kernel";
}

bool take_host_and_tag(std::string_view& text, Tags tags, Line& line) {
  std::string_view rest = text;
  const bool masked = take(rest, '<');  // "<hostname>", left by redaction
  if (take_name(rest).empty() || (masked && !take(rest, '>'))) return false;
  const std::string_view host = text.substr(0, text.size() - rest.size());
  if (!take(rest, ' ')) return false;
  if (rest.starts_with("kern.")) {  // BusyBox names the facility and the level
    take_word(rest);
    take(rest, ' ');
  }
  std::string_view program;
  // "Booting kernel: " begins a message of the kernel's own.
  if (!take_tag(rest, tags, program) || host == "Booting" || is_log_level(host)) return false;
  set_sender(line, host, program);
  take_repeats(rest, line);
  text = rest;
  return true;
}

bool take_sender(std::string_view& text, Tags tags, Line& line) {
  if (take_host_and_tag(text, tags, line)) return true;
  std::string_view program;
  if (!take_tag(text, Tags::kUnmistakable, program)) return false;
  set_sender(line, {}, program);
  take_repeats(text, line);
  return true;
}

// "<    0.000012>", from dmesg -d and journalctl -o short-delta.
bool take_delta(std::string_view& text) {
  std::string_view rest = text;
  take_blanks(rest);
  if (!take(rest, '<')) return false;
  take_blanks(rest);
  if (!take_seconds(rest)) return false;
  consume_while(rest, [](char c) { return c == ' ' || c == '*'; });
  if (!take(rest, '>')) return false;
  text = rest;
  return true;
}

// "[ T1234]" or "[    C3]", from kernels built with CONFIG_PRINTK_CALLER.
void take_caller(std::string_view& text) {
  std::string_view rest = text;
  take(rest, ' ');
  if (!take(rest, '[')) return;
  take_blanks(rest);
  if ((take(rest, 'T') || take(rest, 'C')) && !take_digits(rest).empty() && take(rest, ']')) {
    text = rest;
  }
}

// "Sun Feb 23 16:24:18 2025", from dmesg -T.
std::optional<Clock> take_ctime(std::string_view& text) {
  std::string_view rest = text;
  take_word(rest);
  take_blanks(rest);
  std::optional<Clock> clock = take_named_date(rest);
  if (!clock || !take(rest, ' ')) return std::nullopt;
  const std::string_view year = take_digits(rest);
  if (year.size() != 4) return std::nullopt;
  clock->year = static_cast<int>(parse_unsigned(year).value_or(0));
  take_delta(rest);
  text = rest;
  return clock;
}

// "Feb23 16:24" or "Feb 3 16:24", from dmesg -H.
std::optional<Clock> take_minute(std::string_view& text) {
  constexpr size_t kLongest = 32;
  constexpr std::string_view kTail = "dd hh:mm";
  const size_t end = text.substr(0, kLongest).find(']');
  if (end == std::string_view::npos || end < kTail.size() + 3) return std::nullopt;
  const std::string_view tail = text.substr(end - kTail.size(), kTail.size());
  if (tail[2] != ' ' || tail[5] != ':') return std::nullopt;
  const auto number = [&](size_t at) {
    const std::string_view digits = tail.substr(at, 2);
    return static_cast<int>(
        parse_unsigned(digits[0] == ' ' || digits[0] == '0' ? digits.substr(1) : digits)
            .value_or(99));
  };
  const std::string_view month = trim(text.substr(0, end - kTail.size()));
  if (month.empty() || is_digit(month.back()) || month.back() == '-' || month.back() == '/' ||
      number(0) > 31 || number(3) > 23 || number(6) > 59) {
    return std::nullopt;
  }
  text.remove_prefix(end);
  return Clock{.month = month_number(month),
               .day = number(0),
               .second_of_day = number(3) * 3600.0 + number(6) * 60.0};
}

// What follows "<PRI>1 " in RFC 5424: stamp, host, program, pid, message id, structured data.
bool take_syslog_protocol(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (!consume(rest, "1 ")) return false;
  const std::optional<Clock> clock = take_numeric_date(rest);
  if (!clock) return false;
  std::array<std::string_view, 4> fields;
  for (std::string_view& field : fields) {
    take(rest, ' ');
    field = take_word(rest);
  }
  if (!consume(rest, " -")) rest = after(rest, "\"]");
  take(rest, ' ');
  line.time.clock = clock;
  set_sender(line, fields[0], fields[1]);
  text = rest;
  return true;
}

// "stderr F " from the CRI, and "01E " from GitLab.
void take_stream_mark(std::string_view& text) {
  if ((text.starts_with("stdout ") || text.starts_with("stderr ")) && text.size() >= 8 &&
      (text[7] == 'F' || text[7] == 'P') && (text.size() == 8 || text[8] == ' ')) {
    text.remove_prefix(8);
    take(text, ' ');
  } else if (text.size() >= 4 && is_digit(text[0]) && is_digit(text[1]) &&
             (text[2] == 'O' || text[2] == 'E') && (text[3] == ' ' || text[3] == '+')) {
    text.remove_prefix(4);
  }
}

}  // namespace

bool may_name_sender(std::string_view text) {
  const size_t first = text.find(' ');
  if (first == std::string_view::npos) return false;
  const std::string_view words = text.substr(0, text.find(' ', first + 1));
  return words.ends_with("]:") || words.ends_with(" kernel:");
}

bool peel_uptime(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (!take(rest, '[')) return false;
  take_blanks(rest);
  const bool relative = take(rest, '+');
  const std::optional<Seconds> seconds = take_seconds(rest);
  if (!take_delta(rest) && !seconds) return false;
  if (!take(rest, ']')) return false;
  take_caller(rest);
  take(rest, ' ');
  text = rest;
  if (seconds && seconds->value >= kLongestUptime) {
    line.time.clock = clock_at(seconds->value);
    return true;
  }
  // Xorg writes three decimals and the kernel six, unless a person has shortened them.
  if (seconds && seconds->decimals <= 3 && !line.kernel && !rest.starts_with("NVRM") &&
      !rest.starts_with("nvidia")) {
    return true;
  }
  if (seconds && !relative) line.time.uptime = seconds->value;
  if (line.program.empty() && may_name_sender(text) &&
      take_host_and_tag(text, Tags::kUnmistakable, line))
    return true;
  line.kernel = true;
  return true;
}

bool peel_bracketed_date(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (!take(rest, '[')) return false;
  std::optional<Clock> clock = take_numeric_date(rest);
  if (!clock) clock = take_time(rest);
  if (!clock) clock = take_named_date(rest);
  const bool from_dmesg = !clock;
  if (!clock) clock = take_ctime(rest);
  if (!clock) clock = take_minute(rest);
  if (!clock || !take(rest, ']')) return false;
  take(rest, ':');
  take(rest, ' ');
  line.time.clock = clock;
  line.kernel = line.kernel || from_dmesg;
  text = rest;
  return true;
}

bool peel_priority(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (!take(rest, '<')) return false;
  const std::string_view priority = take_digits(rest);
  if (priority.empty() || priority.size() > 3 || !take(rest, '>')) return false;
  if (!take_syslog_protocol(rest, line) && !starts_with_stamp(rest)) {
    line.kernel = priority.size() == 1;
  }
  text = rest;
  return true;
}

// "3,1042,1208812345,-;": priority, sequence number, microseconds, flags.
bool peel_kmsg_record(std::string_view& text, Line& line) {
  std::string_view rest = text;
  std::string_view number;
  for (int field = 0; field < 3; ++field) {
    number = take_digits(rest);
    if (number.empty() || !take(rest, ',')) return false;
  }
  if (!take(rest, '-') && !take(rest, 'c') && !take(rest, '+')) return false;
  consume_while(rest, [](char c) { return c != ';' && c != ' '; });
  if (!take(rest, ';')) return false;
  line.time.uptime = static_cast<double>(parse_unsigned(number).value_or(0)) / 1e6;
  line.kernel = true;
  text = rest;
  return true;
}

// "kern  :err   : " from dmesg -x, and "kern:     err: " from Talos.
bool peel_facility(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (!consume(rest, "kern") && !consume(rest, "user") && !consume(rest, "daemon") &&
      !consume(rest, "syslog")) {
    return false;
  }
  take_blanks(rest);
  if (!take(rest, ':')) return false;
  take_blanks(rest);
  constexpr std::array<std::string_view, 9> kLevels{"emerg",   "alert",  "crit", "err",  "warn",
                                                    "warning", "notice", "info", "debug"};
  if (std::find(kLevels.begin(), kLevels.end(), take_name(rest)) == kLevels.end()) return false;
  take_blanks(rest);
  if (!take(rest, ':')) return false;
  take(rest, ' ');
  line.kernel = true;
  text = rest;
  return true;
}

bool peel_named_date(std::string_view& text, Line& line) {
  std::string_view rest = text;
  if (const std::optional<Clock> clock = take_named_date(rest)) {
    if (!take(rest, ' ')) return false;
    // An unknown word is a month only where a sender follows.
    if (!take_sender(rest, Tags::kAny, line) && clock->month == 0) return false;
    line.time.clock = clock;
    text = rest;
    return true;
  }
  // journalctl -o short-full: "Thu 2025-03-13 10:58:49 CET host tag: "
  take_word(rest);
  take(rest, ' ');
  const std::optional<Clock> clock = take_numeric_date(rest);
  if (!clock || !take(rest, ' ')) return false;
  take_word(rest);
  if (!take(rest, ' ') || !take_sender(rest, Tags::kUnmistakable, line)) return false;
  line.time.clock = clock;
  text = rest;
  return true;
}

bool peel_numeric_date(std::string_view& text, Line& line) {
  std::string_view rest = text;
  const std::optional<Clock> clock = take_numeric_date(rest);
  if (!clock) return false;
  const std::string_view stamp = text.substr(0, text.size() - rest.size());
  take(rest, ':');
  if (!take(rest, ' ') && !rest.empty()) return false;
  line.time.clock = clock;
  // Only dmesg --time-format iso has both the T and a comma.
  if (stamp.size() > 26 && stamp[10] == 'T' && stamp[19] == ',') {
    line.kernel = true;
  } else if (!take_sender(rest, Tags::kUnmistakable, line)) {
    take_stream_mark(rest);
  }
  text = rest;
  return true;
}

// journalctl -o short-unix. Without a sender the stamp is strace's.
bool peel_unix_time(std::string_view& text, Line& line) {
  std::string_view rest = text;
  const std::optional<Seconds> seconds = take_seconds(rest);
  if (!seconds || seconds->value < kLongestUptime || !take(rest, ' ') ||
      !take_sender(rest, Tags::kUnmistakable, line)) {
    return false;
  }
  line.time.clock = clock_at(seconds->value);
  text = rest;
  return true;
}

// "kernel: " or "host kernel: ", where a person has cut the date off.
bool peel_dateless_tag(std::string_view& text, Line& line) {
  std::string_view rest = text;
  std::string_view host;
  if (!consume(rest, "kernel: ")) {
    host = take_name(rest);
    if (host.empty() || !consume(rest, " kernel: ")) return false;
    // "Running kernel: 6.8" names no host.
    if (host.find_first_of("0123456789-") == std::string_view::npos && !rest.starts_with("NVRM") &&
        !starts_with_stamp(rest)) {
      return false;
    }
  }
  set_sender(line, host, "kernel");
  take_repeats(rest, line);
  text = rest;
  return true;
}

bool starts_with_stamp(std::string_view text) {
  Line unused;
  return peel_uptime(text, unused) || peel_bracketed_date(text, unused) ||
         peel_numeric_date(text, unused) || peel_named_date(text, unused) ||
         peel_facility(text, unused) || peel_kmsg_record(text, unused);
}

}  // namespace gputriage
