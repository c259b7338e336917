// Turns a person's evidence into a report: downloads the files and has them analysed.
#pragma once

#include <mutex>

#include "bot/triage/evidence.h"

namespace gputriage::bot {

struct Examination {
  Report report;                             // redacted
  std::map<std::string, std::string> pages;  // by the `file` of a quote
  bool incomplete = false;                   // a download failed, and may work later
  bool cut_short = false;                    // a file was left out because its analysis met a limit
};

class Examiner {
 public:
  Examiner(const Config& config, Tracker& tracker) : config_(config), tracker_(tracker) {}

  Examination examine(const Evidence& evidence);

 private:
  Examination examine_afresh(const Evidence& evidence);

  const Config& config_;
  Tracker& tracker_;
  // Most events on an issue leave a person's evidence as it was.
  std::mutex mutex_;
  std::map<std::string, Examination> recent_;
};

}  // namespace gputriage::bot
