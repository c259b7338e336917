#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "lines/line.h"
#include "readers/reader.h"
#include "rules/rule_set.h"

namespace gputriage {

struct PatternMatch {
  uint32_t pattern = 0;
  bool hearsay = false;
  std::string_view mark;
  size_t first_field = 0;  // in the list that match() was given
  size_t field_count = 0;
};

// Runs the rules' patterns. Each is compiled on its first use; any thread may call.
class PatternMatcher {
 public:
  explicit PatternMatcher(const std::vector<Pattern>& patterns);
  PatternMatcher(const PatternMatcher&) = delete;
  PatternMatcher& operator=(const PatternMatcher&) = delete;
  ~PatternMatcher();

  // Tries `patterns`, which are in ascending order, and appends each match and its named groups.
  void match(std::span<const uint32_t> patterns, const Line& line,
             std::vector<PatternMatch>& matches, std::vector<FieldView>& fields) const;
  // Tries the pattern's `then` on the joined lines.
  bool match_sequel(uint32_t pattern, std::string_view joined,
                    std::vector<FieldView>& fields) const;

 private:
  struct Slot;
  bool match_one(uint32_t pattern, const Line& line, std::vector<PatternMatch>& matches,
                 std::vector<FieldView>& fields) const;

  const std::vector<Pattern>& patterns_;
  mutable std::vector<Slot> slots_;
};

}  // namespace gputriage
