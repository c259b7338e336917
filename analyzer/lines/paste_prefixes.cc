#include <algorithm>
#include <array>
#include <utility>

#include "lines/prefixes.h"
#include "lines/stamps.h"

namespace gputriage {
namespace {

// What follows the "> " in pdb's "> /srv/train.py(295)step()".
bool is_pdb_frame(std::string_view text) {
  if (text.empty() || text.front() == '>' || text.front() == ' ') return false;
  const size_t call = text.find("()");
  if (call == std::string_view::npos) return false;
  const size_t open = text.substr(0, call).rfind('(');
  if (open == std::string_view::npos) return false;
  // A wrapper may stand between a quote mark and the frame's own.
  if (contains(text.substr(0, open), "> ")) return false;
  std::string_view place = text.substr(open + 1, call - open - 1);
  return !take_digits(place).empty() && take(place, ')') && !contains(place, " ");
}

// What follows "41:" in "41:00.0 VGA", or "10000:" in "10000:41:00.0 VGA".
bool ends_pci_address(std::string_view text, std::string_view number) {
  // Intel's VMD numbers its domains from 10000. Other long numbers are likelier to be grep's.
  if (number.size() == 5 && number.starts_with("1000") && text.size() > 3 && text[2] == ':') {
    text.remove_prefix(3);
  } else if (number.size() != 2) {
    return false;
  }
  return text.size() >= 4 && is_hex_digit(text[0]) && is_hex_digit(text[1]) && text[2] == '.' &&
         is_digit(text[3]);
}

// What follows "10:" in a hex dump, or "131:" in /proc/interrupts.
bool is_row_of_counts(std::string_view text) {
  for (int column = 0; column < 2; ++column) {
    if (take_blanks(text) == 0 || consume_while(text, is_hex_digit).empty()) return false;
  }
  return text.empty() || is_blank(text.front());
}

// A matrix may part its first column from the others by a tab, as cat -n does.
bool is_matrix_row(std::string_view text, bool padded_as_by_cat) {
  if (trim(text).empty()) return false;
  if (!padded_as_by_cat) return text.find_first_not_of("0123456789. \t") == std::string_view::npos;
  return text.starts_with(' ') && text.find_first_not_of("01 ") == std::string_view::npos;
}

// What follows the "13-" of grep's context lines, as against a range or a date.
bool is_context_line(std::string_view text) {
  if (text.starts_with("bit")) return false;
  std::string_view rest = text;
  const size_t digits = consume_while(rest, is_hex_digit).size();
  const bool range = rest.starts_with(" : ");
  const bool date = digits <= 2 && rest.starts_with('-');
  return digits == 0 || (!range && !date);
}

void drop_closer(std::string_view& text, std::string_view closer) {
  std::string_view rest = text;
  while (!rest.empty() && is_blank(rest.back())) rest.remove_suffix(1);
  if (rest.ends_with(closer)) text = rest.substr(0, rest.size() - closer.size());
}

bool names_a_log(std::string_view path) {
  constexpr std::array<std::string_view, 7> kSigns{".log",   ".out",     ".err", ".txt",
                                                   "syslog", "messages", "dmesg"};
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return std::any_of(kSigns.begin(), kSigns.end(),
                     [&](std::string_view sign) { return contains(name, sign); });
}

}  // namespace

bool peel_quote(std::string_view& text) {
  std::string_view rest = text;
  if (rest.starts_with(">>> ") && !starts_with_stamp(rest.substr(4))) return false;  // Python
  if (!take(rest, '>') || (take(rest, ' ') && is_pdb_frame(rest))) return false;
  text = rest;
  return true;
}

bool peel_markup(std::string_view& text) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array kPairs{Pair{"```", "```"},        Pair{"`", "`"},
                              Pair{"**", "**"},          Pair{"<pre>", "</pre>"},
                              Pair{"<code>", "</code>"}, Pair{"<p>", "</p>"}};
  for (const auto& [opener, closer] : kPairs) {
    std::string_view rest = text;
    if (!consume(rest, opener)) continue;
    // Emphasis that ends within the line marks a part of a sentence. "***" is a program's own.
    const size_t end = rest.find(closer);
    const bool whole_line =
        end != std::string_view::npos && end > 0 && trim(rest.substr(end)) == closer;
    if (rest.starts_with('*') ||
        (!whole_line && opener.front() != '<' && !starts_with_stamp(rest))) {
      return false;
    }
    drop_closer(rest, closer);
    text = rest;
    return true;
  }
  // A bullet or a table cell counts only before a pasted line: nvidia-smi draws tables too.
  std::string_view rest = text;
  const bool cell = take(rest, '|');
  if (!cell && !consume(rest, "- ") && !consume(rest, "* ")) return false;
  take_blanks(rest);
  if (!rest.starts_with('`') && !starts_with_stamp(rest)) return false;
  if (cell) drop_closer(rest, "|");
  text = trim(rest);
  return true;
}

// cat -n's "    12\t", grep -n's "12:" and "13-", and srun's " 3: ".
bool peel_line_number(std::string_view& text, size_t indentation, Line& line) {
  std::string_view rest = text;
  const std::string_view number = take_digits(rest);
  if (number.empty() || number.size() > 10 || (number.size() > 1 && number.front() == '0')) {
    return false;
  }
  if (take(rest, '\t')) {
    if (number == "0" || is_matrix_row(rest, indentation + number.size() >= 6)) return false;
  } else if (take(rest, ':')) {
    if (ends_pci_address(rest, number) || is_row_of_counts(rest)) return false;
    if (std::string_view time = text;
        take_time(time) && time.starts_with(' ') && text[text.size() - time.size() - 2] != '.') {
      return false;
    }
    // "3: " may be either, and to take line numbers for ranks would tear every block apart.
    if (take(rest, ' ') && (indentation > 0 || number == "0")) line.rank = number;
  } else if (indentation > 0 || number == "0" || !take(rest, '-') || !is_context_line(rest)) {
    return false;
  }
  text = rest;
  return true;
}

// What grep adds when it searches several files: "kern.log:", "kern.log:12:" or "kern.log-13-".
bool peel_file_name(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view path =
      consume_while(rest, [](char c) { return is_name_character(c) || c == '/' || c == '~'; });
  constexpr size_t kLongestPath = 300;
  if (path.size() < 4 || path.size() > kLongestPath) return false;
  // The dash of a context line is also a character of names, so the name must be a log's.
  for (size_t dash = path.find('-'); dash != std::string_view::npos;
       dash = path.find('-', dash + 1)) {
    const std::string_view behind = text.substr(dash + 1);
    std::string_view numbered = behind;
    if (names_a_log(path.substr(0, dash)) &&
        (starts_with_stamp(behind) || (!take_digits(numbered).empty() && take(numbered, '-')))) {
      text = behind;
      return true;
    }
  }
  if (!take(rest, ':') || rest.empty() || rest.starts_with(' ')) return false;
  std::string_view numbered = rest;
  if (take_digits(numbered).empty() || !take(numbered, ':')) numbered = rest;
  if (!names_a_log(path) && !starts_with_stamp(numbered) && !starts_with_stamp(rest)) return false;
  text = rest;
  return true;
}

}  // namespace gputriage
