// All that one person has shown on an issue.
#pragma once

#include "bot/trackers/tracker.h"
#include "model/report.h"

namespace gputriage::bot {

struct Source {
  std::string name;  // unique, and fit to be a file's name
  std::string page;
  std::string text;
  std::optional<Attachment> file;  // instead of `text`
};

struct Evidence {
  std::vector<Source> sources;
  std::vector<InputSummary> unread;  // linked, but not the bot's to fetch

  // Changes when a post or the set of files does. An upload's content never changes.
  std::string identity() const;
};

bool is_by(const Post& post, const User& person);

// `posts` start with the description.
Evidence evidence_of(const User& person, const IssueRef& ref, const std::string& title,
                     const std::vector<Post>& posts, const Tracker& tracker);

}  // namespace gputriage::bot
