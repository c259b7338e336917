// What the bot needs of a tracker. Every address is built from the configuration, never taken from
// a payload or an answer. Failures throw TrackerError.
#pragma once

#include <memory>
#include <optional>

#include "bot/net/api.h"
#include "bot/trackers/issue.h"

namespace gputriage::bot {

class Tracker {
 public:
  virtual ~Tracker() = default;

  // Of the account that the token belongs to.
  virtual std::string own_login() = 0;
  virtual std::vector<IssueRef> updated_since(const std::string& repository, Time since) = 0;
  virtual Issue issue(const IssueRef& ref) = 0;
  // Oldest first, and only those that every reader of the issue can see.
  virtual std::vector<Post> comments(const IssueRef& ref) = 0;
  virtual std::string page_of(const IssueRef& ref, uint64_t post) const = 0;

  // The file that a link in a post stands for, if it is one of this tracker's uploads.
  virtual std::optional<Attachment> upload_at(const IssueRef& ref, std::string_view link) const = 0;
  virtual Download download(const Attachment& file, uint64_t byte_limit) = 0;

  virtual void create_comment(const IssueRef& ref, const std::string& body) = 0;
  virtual void edit_comment(const IssueRef& ref, uint64_t id, const std::string& body) = 0;
  virtual void delete_comment(const IssueRef& ref, uint64_t id) = 0;

  // The logins behind the "eyes" reaction to a post.
  virtual std::vector<std::string> who_saw(const IssueRef& ref, uint64_t post) = 0;
  virtual void mark_seen(const IssueRef& ref, uint64_t post) = 0;

  // Oldest first.
  virtual std::vector<LabelEvent> label_events(const IssueRef& ref) = 0;
  virtual void add_label(const IssueRef& ref, const std::string& name) = 0;
  virtual void remove_label(const IssueRef& ref, const Label& label) = 0;
};

// `config` is complete, and outlives the tracker.
std::unique_ptr<Tracker> make_tracker(const Config& config);
std::unique_ptr<Tracker> make_github(const Config& config);
std::unique_ptr<Tracker> make_gitlab(const Config& config);
std::unique_ptr<Tracker> make_gitea(const Config& config);

// What GitHub wants with every request.
std::vector<std::string> github_headers();

// The issue behind the address of its page. If `config` names no tracker yet, the address does.
IssueRef issue_at(const std::string& address, Config& config);

// The parts of the path of `link` below the address `base`, decoded; none if it lies elsewhere, or
// a part could change the path when it is used again.
std::vector<std::string> path_below(std::string_view link, const std::string& base);

}  // namespace gputriage::bot
