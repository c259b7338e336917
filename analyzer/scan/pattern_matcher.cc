#include "scan/pattern_matcher.h"

#include <re2/re2.h>

#include <mutex>
#include <optional>

#include "lines/voice.h"
#include "model/format.h"
#include "scan/expression_options.h"

namespace gputriage {
namespace {

class Expression {
 public:
  explicit Expression(const std::string& text) : re2_(text, expression_options(text)) {
    for (const auto& [name, index] : re2_.NamedCapturingGroups()) {
      named_.emplace_back(name, index);
      groups_needed_ = std::max(groups_needed_, index + 1);
    }
  }

  bool is_in(std::string_view text) const { return RE2::PartialMatch(text, re2_); }

  // The whole match, or the group `mark`. The other named groups are appended to `fields`.
  std::optional<std::string_view> find(std::string_view text,
                                       std::vector<FieldView>& fields) const {
    thread_local std::vector<re2::StringPiece> groups;
    groups.resize(groups_needed_);
    if (!re2_.Match(text, 0, text.size(), RE2::UNANCHORED, groups.data(), groups_needed_))
      return {};
    std::string_view mark(groups[0].data(), groups[0].size());
    for (const auto& [name, index] : named_) {
      const std::string_view value(groups[index].data(), groups[index].size());
      if (value.empty()) continue;
      if (name == "mark") {
        mark = value;
      } else {
        fields.push_back({name, trim(value)});
      }
    }
    return mark;
  }

 private:
  RE2 re2_;
  std::vector<std::pair<std::string_view, int>> named_;
  int groups_needed_ = 1;
};

// Telling a voice takes microseconds, and in a storm each line differs from the last only in its
// numbers, which never decide it.
Voice remembered_voice(const Line& line, std::string_view mark) {
  if (line.kernel) return voice_of(line, mark);
  thread_local std::string last_shape;
  thread_local std::string shape;
  thread_local Voice last_voice = Voice::kProgram;
  shape = line.message;
  std::ranges::replace_if(shape, is_digit, '0');
  shape += format("\n{} {} {}", mark.data() - line.message.data(), mark.size(), line.syslog);
  if (shape != last_shape) {
    last_voice = voice_of(line, mark);
    std::swap(shape, last_shape);
  }
  return last_voice;
}

// Compiled when it is first asked for.
class LazyExpression {
 public:
  const Expression& of(const std::string& text) {
    std::call_once(once_, [&] { expression_ = std::make_unique<Expression>(text); });
    return *expression_;
  }

 private:
  std::once_flag once_;
  std::unique_ptr<Expression> expression_;
};

}  // namespace

struct PatternMatcher::Slot {
  LazyExpression match;
  LazyExpression unless;
  LazyExpression then;
};

PatternMatcher::PatternMatcher(const std::vector<Pattern>& patterns)
    : patterns_(patterns), slots_(patterns.size()) {}

PatternMatcher::~PatternMatcher() = default;

void PatternMatcher::match(std::span<const uint32_t> patterns, const Line& line,
                           std::vector<PatternMatch>& matches,
                           std::vector<FieldView>& fields) const {
  uint32_t matched_list = UINT32_MAX;
  for (const uint32_t pattern : patterns) {
    const uint32_t list = pattern - patterns_[pattern].alternative;
    if (list != matched_list && match_one(pattern, line, matches, fields)) matched_list = list;
  }
}

bool PatternMatcher::match_one(uint32_t pattern, const Line& line,
                               std::vector<PatternMatch>& matches,
                               std::vector<FieldView>& fields) const {
  const Pattern& source = patterns_[pattern];
  const bool logged = line.kernel || line.syslog || line.time.clock || !line.rank.empty();
  if (source.prose && logged) return false;
  Slot& slot = slots_[pattern];
  const std::string_view body = line.body();
  const size_t first_field = fields.size();
  const auto mark = slot.match.of(source.match).find(body, fields);
  if (!mark) return false;
  const bool vetoed = !source.unless.empty() && slot.unless.of(source.unless).is_in(body);
  const Voice voice = vetoed ? Voice::kSource : remembered_voice(line, *mark);
  if (voice == Voice::kSource) {
    fields.resize(first_field);
    return false;
  }
  matches.push_back({pattern, source.prose || voice == Voice::kPerson, *mark, first_field,
                     fields.size() - first_field});
  return true;
}

bool PatternMatcher::match_sequel(uint32_t pattern, std::string_view joined,
                                  std::vector<FieldView>& fields) const {
  return slots_[pattern].then.of(patterns_[pattern].then).find(joined, fields).has_value();
}

}  // namespace gputriage
