#pragma once

#include "bot/trackers/tracker.h"

namespace gputriage::bot {

// Gives the issue the labels of `causes`, but none that was ever taken off it, and takes off those
// that the account `own_login` gave for other causes.
void update_labels(const Config& config, Tracker& tracker, const IssueRef& ref,
                   const std::vector<std::string>& present, const std::vector<std::string>& causes,
                   const std::string& own_login);

// Trackers ignore case in labels, logins and the names of repositories.
bool has_name(const std::vector<std::string>& names, std::string_view name);

}  // namespace gputriage::bot
