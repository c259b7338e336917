// The stateless half of the scan: any thread can turn any block into its candidate lines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lines/line.h"
#include "scan/literal_index.h"
#include "scan/pattern_matcher.h"

namespace gputriage {

// The rules, ready for scanning.
struct ScanRules {
  const RuleSet& rules;
  const LiteralIndex& literals;
  const PatternMatcher& matcher;
};

// A line that matched a pattern, wakes a reader or may begin a boot.
struct Candidate {
  Line line;  // numbered from 0 within the block
  uint64_t readers = 0;
  bool boot_word = false;
  size_t first_match = 0;
  size_t match_count = 0;
  // Fallback patterns are tried only once the readers have made nothing of the line.
  size_t first_fallback = 0;
  size_t fallback_count = 0;
};

struct ScannedBlock {
  std::string_view text;  // cleaned
  bool soft_breaks = false;
  uint64_t line_feeds = 0;
  bool complete = true;  // otherwise more candidates follow these
  std::vector<Candidate> candidates;
  std::vector<PatternMatch> matches;
  std::vector<FieldView> fields;
  std::vector<uint32_t> fallbacks;
};

class BlockScanner {
 public:
  // Without the prefilter every pattern runs on every line: the slow, simple way that tests
  // compare.
  BlockScanner(const ScanRules& rules, bool prefilter);

  // `head`: the block is part of the text's beginning, where a person's words are looked for.
  // The result points into `block`, and holds until the next call.
  ScannedBlock& scan(std::string_view block, bool head);
  // Replaces the candidates of an incomplete block by the next ones. Batches bound the memory that
  // a block of very short lines can take.
  void scan_on();

 private:
  void find_literals(std::string_view block);
  void examine_hits();
  void scan_every_line(std::string_view block);
  void use_cleaned(std::string_view block);
  void examine(std::string_view text, uint64_t number, uint64_t readers, bool boot_word);

  const ScanRules& rules_;
  bool prefilter_;
  bool head_ = false;
  std::optional<LiteralIndex::Search> search_;  // for the head, or for the rest
  std::string cleaned_;
  std::vector<LiteralHit> hits_;
  size_t next_hit_ = 0;
  size_t numbered_up_to_ = 0;
  uint64_t number_ = 0;
  std::vector<uint32_t> patterns_;  // to try on the line at hand
  ScannedBlock scanned_;
};

}  // namespace gputriage
