#include "scan/block_scanner.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "lines/clean.h"
#include "scan/boots.h"
#include "scan/text_lines.h"

namespace gputriage {

BlockScanner::BlockScanner(const ScanRules& rules, bool prefilter)
    : rules_(rules),
      prefilter_(prefilter),
      matcher_(rules.patterns, prefilter),
      sorter_(rules.rules) {}

ScannedBlock& BlockScanner::scan(std::string_view block, bool head) {
  head_ = head;
  next_hit_ = numbered_up_to_ = number_ = last_readers_ = 0;
  if (prefilter_) find_literals(block);
  scan_on();
  if (!prefilter_) scan_every_line(block);
  return scanned_;
}

void BlockScanner::scan_on() {
  constexpr size_t kMostErrands = 1024;
  if (errands_.size() > kMostErrands) {
    errands_.clear();
    errands_by_literals_.clear();
  }
  scanned_.candidates.clear();
  scanned_.matches.clear();
  scanned_.fields.clear();
  scanned_.digests.clear();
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
  if (!surveyed.dirty) rules_.literals.find(block, head_, hits_);
  size_t looked_up_to = 0;
  const auto marks_dirt = [&](LiteralHit hit) {
    if (rules_.literals.interest(hit.literal).dirt == 0 || hit.at < looked_up_to) return false;
    const size_t begin = line_begin(block, hit.at, false);
    looked_up_to = line_end(block, hit.at, false);
    const std::string_view line = block.substr(begin, looked_up_to + 1 - begin);
    cleaned_.clear();
    clean(line, cleaned_);
    return cleaned_ != line;
  };
  if (surveyed.dirty || std::ranges::any_of(hits_, marks_dirt)) {
    use_cleaned(block);
    rules_.literals.find(cleaned_, head_, hits_);
  }
}

const Errand& BlockScanner::add_errand(Interest interest, std::vector<uint32_t> patterns) {
  std::ranges::sort(patterns);
  patterns.erase(std::unique(patterns.begin(), patterns.end()), patterns.end());
  Errand& errand =
      errands_.emplace_back(Errand{.readers = interest.readers, .boot_word = interest.boot != 0});
  for (uint64_t left = prefilter_ ? interest.readers : 0; left != 0; left &= left - 1) {
    if (const auto glance = all_readers()[std::countr_zero(left)].glance) {
      errand.glance = glance;
      errand.other_readers = interest.readers & ~(uint64_t{1} << std::countr_zero(left));
    }
  }
  for (const uint32_t number : patterns) {
    const Pattern& pattern = rules_.rules.patterns[number];
    if (head_ || !pattern.prose)
      (pattern.fallback ? errand.fallbacks : errand.patterns).push_back(number);
  }
  return errand;
}

const Errand& BlockScanner::errand_for(std::span<const LiteralHit> hits) {
  uint64_t literals = head_ ? 1 : 0;
  for (const LiteralHit hit : hits) literals = combined_hash(literals, hit.literal + 1);
  const Errand*& known = errands_by_literals_[literals];
  if (known != nullptr) return *known;
  Interest all;
  std::vector<uint32_t> patterns;
  for (const LiteralHit hit : hits) {
    const Interest& interest = rules_.literals.interest(hit.literal);
    all.readers |= interest.readers;
    all.boot |= interest.boot;
    std::ranges::copy(rules_.literals.patterns(interest), std::back_inserter(patterns));
  }
  return *(known = &add_errand(all, std::move(patterns)));
}

// A reader that wakes on both sides of a short gap probably follows through it, and peeling those
// lines here spares the consumer. `gap` begins with the end of the line before it.
void BlockScanner::peel_gap(std::string_view gap) {
  uint64_t number = number_;
  for (gap.remove_prefix(1); !gap.empty(); gap = after(gap, "\n")) {
    const std::string_view line = before(gap, "\n");
    ++number;
    if (is_filler(line)) continue;
    scanned_.candidates.emplace_back(scanned_.text, line, Errand::none()).line.number = number;
  }
}

void BlockScanner::examine_hits() {
  constexpr size_t kLongestGap = 512;
  constexpr size_t kMostCandidates = 4096;
  const std::string_view text = scanned_.text;
  auto hit = hits_.begin() + static_cast<std::ptrdiff_t>(next_hit_);
  while (hit != hits_.end() && scanned_.candidates.size() < kMostCandidates) {
    const size_t begin = line_begin(text, hit->at, scanned_.soft_breaks);
    const size_t end = line_end(text, hit->at, scanned_.soft_breaks);
    const auto first = hit;
    while (hit != hits_.end() && hit->at <= end) ++hit;
    const std::string_view between = text.substr(numbered_up_to_, begin - numbered_up_to_);
    const Errand& errand = errand_for({first, hit});
    if (between.size() > 1 && between.size() <= kLongestGap && errand.readers != 0 &&
        errand.readers == last_readers_ && !scanned_.soft_breaks) {
      peel_gap(between);
    }
    last_readers_ = errand.readers;
    number_ += between == "\n" ? 1 : count_line_feeds(between);
    numbered_up_to_ = end;
    examine(text.substr(begin, end - begin), number_, errand);
  }
  next_hit_ = hit - hits_.begin();
  scanned_.complete = hit == hits_.end();
}

void BlockScanner::scan_every_line(std::string_view block) {
  use_cleaned(block);
  const std::string_view text = scanned_.text;

  std::vector<uint32_t> every_pattern(rules_.rules.patterns.size());
  std::iota(every_pattern.begin(), every_pattern.end(), 0);
  scanned_.line_feeds = 0;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = line_end(text, begin, true);
    const std::string_view line = text.substr(begin, end - begin);
    const auto in_line = [&](std::string_view word) { return contains(line, word); };
    Interest interest{.boot = std::ranges::any_of(kBootWords, in_line) ? 1U : 0U};
    for (size_t i = 0; i < all_readers().size(); ++i) {
      if (std::ranges::any_of(all_readers()[i].wake_words, in_line))
        interest.readers |= uint64_t{1} << i;
    }
    examine(line, scanned_.line_feeds, add_errand(interest, every_pattern));
    if (text[end] == '\n') ++scanned_.line_feeds;
    begin = end + 1;
  }
}

void BlockScanner::tell(std::string_view kind, std::initializer_list<FieldView> fields) {
  scanned_.digests.push_back(sorter_.digest(kind, fields));
}

void BlockScanner::examine(std::string_view text, uint64_t number, const Errand& errand) {
  Candidate& candidate = scanned_.candidates.emplace_back(scanned_.text, text, errand);
  candidate.line.number = number;
  candidate.first_match = scanned_.matches.size();
  matcher_.match(errand.patterns, candidate.line, scanned_.matches, scanned_.fields);
  candidate.match_count = scanned_.matches.size() - candidate.first_match;
  if (errand.glance != nullptr) {
    candidate.first_digest = scanned_.digests.size();
    errand.glance(candidate.line, *this);
    candidate.digest_count = scanned_.digests.size() - candidate.first_digest;
  }
  if (errand.readers != 0 || candidate.match_count > 0) return;
  candidate.fallback_match_count = match_fallbacks(candidate).size();
  if (!errand.boot_word && candidate.fallback_match_count == 0) scanned_.candidates.pop_back();
}

std::span<const PatternMatch> BlockScanner::match_fallbacks(const Candidate& candidate) {
  if (candidate.fallback_match_count) {
    return std::span(scanned_.matches)
        .subspan(candidate.first_match + candidate.match_count, *candidate.fallback_match_count);
  }
  const size_t first = scanned_.matches.size();
  matcher_.match(candidate.errand->fallbacks, candidate.line, scanned_.matches, scanned_.fields);
  return std::span(scanned_.matches).subspan(first);
}

}  // namespace gputriage
