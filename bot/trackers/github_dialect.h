// The part of GitHub's API that Gitea and Forgejo share.
#pragma once

#include "bot/trackers/tracker.h"

namespace gputriage::bot {

class GitHubDialect : public Tracker {
 public:
  GitHubDialect(const Config& config, std::string scheme, std::vector<std::string> headers)
      : config_(config), api_(config, std::move(scheme), std::move(headers)) {}

  std::string own_login() override { return api_.get("/user")["login"].text(); }
  Issue issue(const IssueRef& ref) override;
  std::vector<Post> comments(const IssueRef& ref) override;
  std::string page_of(const IssueRef& ref, uint64_t post) const override;
  void create_comment(const IssueRef& ref, const std::string& body) override;
  void edit_comment(const IssueRef& ref, uint64_t id, const std::string& body) override;
  void delete_comment(const IssueRef& ref, uint64_t id) override;
  std::vector<std::string> who_saw(const IssueRef& ref, uint64_t post) override;
  void mark_seen(const IssueRef& ref, uint64_t post) override;
  void add_label(const IssueRef& ref, const std::string& name) override;

 protected:
  static std::string path_of(const IssueRef& ref, uint64_t post = kDescription);
  std::vector<IssueRef> list_issues(const std::string& repository, Time since,
                                    std::string_view query);

  const Config& config_;
  Api api_;

 private:
  Post post_from(const Json& json) const;
};

}  // namespace gputriage::bot
