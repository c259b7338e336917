// A delivery only says which issue to look at. The issue itself is read again, so the order of
// deliveries and their repeats do not matter.
#pragma once

#include <functional>
#include <optional>

#include "bot/config.h"
#include "bot/support/json.h"
#include "bot/trackers/issue.h"

namespace gputriage::bot {

struct Delivery {
  std::function<std::string(const std::string& name)> header;
  std::string_view body;  // exactly as it was received
};

bool is_authentic(TrackerKind tracker, const Delivery& delivery, const std::string& secret,
                  Time present);

struct IssueEvent {
  IssueRef issue;
  bool opened = false;
  bool from_bot = false;
  std::string comment;  // the text, if the event is about a comment
};

// Nothing for an event that cannot change an answer. `name` is GitHub's name of the event.
std::optional<IssueEvent> github_event(std::string_view name, const Json& payload);
// Throws UserError if the body is not JSON.
std::optional<IssueEvent> event_of(TrackerKind tracker, const Delivery& delivery);

}  // namespace gputriage::bot
