#include "scan/block_scanner.h"

#include <algorithm>
#include <numeric>

#include "lines/clean.h"
#include "scan/boots.h"
#include "scan/text_lines.h"

namespace gputriage {

BlockScanner::BlockScanner(const ScanRules& rules, bool prefilter)
    : rules_(rules), prefilter_(prefilter) {}

ScannedBlock& BlockScanner::scan(std::string_view block, bool head) {
  if (prefilter_ && (!search_ || head != head_)) search_.emplace(rules_.literals, head);
  head_ = head;
  next_hit_ = numbered_up_to_ = number_ = 0;
  if (prefilter_) find_literals(block);
  scan_on();
  if (!prefilter_) scan_every_line(block);
  return scanned_;
}

void BlockScanner::scan_on() {
  scanned_.fallbacks.clear();
  scanned_.candidates.clear();
  scanned_.matches.clear();
  scanned_.fields.clear();
  examine_hits();
}

void BlockScanner::use_cleaned(std::string_view block) {
  cleaned_.clear();
  clean(block, cleaned_);
  if (cleaned_.empty() || !ends_line(cleaned_.back())) cleaned_ += block.back();
  scanned_.text = cleaned_;
  scanned_.soft_breaks = cleaned_.find(kSoftBreak) != std::string::npos;
}

void BlockScanner::find_literals(std::string_view block) {
  const BlockSurvey surveyed = survey(block);
  scanned_.text = block;
  scanned_.soft_breaks = surveyed.soft_breaks;
  scanned_.line_feeds = surveyed.line_feeds;
  if (!surveyed.dirty) search_->find(block, hits_);
  const auto is_dirt = [&](LiteralHit hit) {
    return rules_.literals.interest(hit.literal).dirt != 0;
  };
  if (surveyed.dirty || std::ranges::any_of(hits_, is_dirt)) {
    use_cleaned(block);
    if (surveyed.dirty || cleaned_ != block) search_->find(cleaned_, hits_);
  }
}

void BlockScanner::examine_hits() {
  constexpr size_t kMostCandidates = 4096;
  const std::string_view text = scanned_.text;
  auto hit = hits_.begin() + static_cast<std::ptrdiff_t>(next_hit_);
  while (hit != hits_.end() && scanned_.candidates.size() < kMostCandidates) {
    const size_t begin = line_begin(text, hit->at, scanned_.soft_breaks);
    const size_t end = line_end(text, hit->at, scanned_.soft_breaks);
    Interest all;
    patterns_.clear();
    for (; hit != hits_.end() && hit->at <= end; ++hit) {
      const Interest& interest = rules_.literals.interest(hit->literal);
      all.readers |= interest.readers;
      all.boot |= interest.boot;
      for (const uint32_t pattern : rules_.literals.patterns(interest))
        patterns_.push_back(pattern);
    }
    if (patterns_.size() > 1) {
      std::ranges::sort(patterns_);
      patterns_.erase(std::unique(patterns_.begin(), patterns_.end()), patterns_.end());
    }
    number_ += count_line_feeds(text.substr(numbered_up_to_, begin - numbered_up_to_));
    numbered_up_to_ = end;
    examine(text.substr(begin, end - begin), number_, all.readers, all.boot != 0);
  }
  next_hit_ = hit - hits_.begin();
  scanned_.complete = hit == hits_.end();
}

void BlockScanner::scan_every_line(std::string_view block) {
  use_cleaned(block);
  const std::string_view text = scanned_.text;

  scanned_.line_feeds = 0;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = line_end(text, begin, true);
    const std::string_view line = text.substr(begin, end - begin);
    const auto in_line = [&](std::string_view word) { return contains(line, word); };
    uint64_t readers = 0;
    for (size_t i = 0; i < all_readers().size(); ++i) {
      if (std::ranges::any_of(all_readers()[i].wake_words, in_line)) readers |= uint64_t{1} << i;
    }
    patterns_.resize(rules_.rules.patterns.size());
    std::iota(patterns_.begin(), patterns_.end(), 0);
    examine(line, scanned_.line_feeds, readers, std::ranges::any_of(kBootWords, in_line));
    if (text[end] == '\n') ++scanned_.line_feeds;
    begin = end + 1;
  }
}

void BlockScanner::examine(std::string_view text, uint64_t number, uint64_t readers,
                           bool boot_word) {
  Candidate& candidate = scanned_.candidates.emplace_back(
      peel_in_block(scanned_.text, text), readers, boot_word, scanned_.matches.size());
  candidate.line.number = number;
  if (!head_)
    std::erase_if(patterns_,
                  [&](uint32_t pattern) { return rules_.rules.patterns[pattern].prose; });
  const auto is_fallback = [&](uint32_t pattern) {
    return rules_.rules.patterns[pattern].fallback;
  };
  candidate.first_fallback = scanned_.fallbacks.size();
  std::ranges::copy_if(patterns_, std::back_inserter(scanned_.fallbacks), is_fallback);
  std::erase_if(patterns_, is_fallback);
  rules_.matcher.match(patterns_, candidate.line, scanned_.matches, scanned_.fields);
  candidate.match_count = scanned_.matches.size() - candidate.first_match;
  candidate.fallback_count = scanned_.fallbacks.size() - candidate.first_fallback;
  if (readers == 0 && !boot_word && candidate.match_count + candidate.fallback_count == 0) {
    scanned_.candidates.pop_back();
  }
}

}  // namespace gputriage
