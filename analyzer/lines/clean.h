// Undoes what would hide a literal from the scan: colour codes, carriage returns, NULs,
// non-breaking spaces, entities, syslog's #012 and JSON envelopes. Each line is cleaned by itself,
// so the result does not depend on where blocks begin.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gputriage {

struct BlockSurvey {
  uint64_t line_feeds = 0;
  bool dirty = false;        // it holds a byte that cleaning may change
  bool soft_breaks = false;  // it holds kSoftBreak
};

// One fast pass over every byte of the input.
BlockSurvey survey(std::string_view block);

// Dirt that is made of ordinary characters, such as "#012". The literal scan looks for these, so
// each should be rare and at least four bytes long. Case is ignored.
std::span<const std::string_view> dirt_markers();

// Appends the cleaned form of `block` to `cleaned`, with the same number of line feeds. A line
// that has no dirty byte and no marker is copied unchanged.
void clean(std::string_view block, std::string& cleaned);

}  // namespace gputriage
