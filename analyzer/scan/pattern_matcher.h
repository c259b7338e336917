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

  // Appends the match, if there is one, and its named groups.
  bool match(uint32_t pattern, const Line& line, std::vector<PatternMatch>& matches,
             std::vector<FieldView>& fields) const;
  // Tries the pattern's `then` on the joined lines.
  bool match_sequel(uint32_t pattern, std::string_view joined,
                    std::vector<FieldView>& fields) const;

 private:
  struct Slot;

  const std::vector<Pattern>& patterns_;
  mutable std::vector<Slot> slots_;
};

}  // namespace gputriage
