// Whether a report is worth a comment, and the comment's words.
#pragma once

#include "bot/triage/examiner.h"
#include "bot/triage/marker.h"

namespace gputriage::bot {

struct Occasion {
  User person;
  std::string summons_page;  // where someone other than the reporter asked
  bool asked = false;
  std::optional<Marker> earlier;  // of the comment that is already there
};

struct Answer {
  std::string silence;  // why there is nothing to say; then the rest is empty
  Marker marker;
  std::string body;
  std::vector<std::string> causes;
  std::string title;  // of the first diagnosis
};

Answer compose_answer(const Config& config, Examination examination, const Occasion& occasion);

// The short reply that tells of a new cause in the answer at `page`.
std::string compose_reply(const Answer& answer, const std::string& page);

}  // namespace gputriage::bot
