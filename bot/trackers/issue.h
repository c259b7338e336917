// An issue, in terms that fit every tracker.
#pragma once

#include <compare>
#include <string>
#include <vector>

#include "bot/support/time.h"

namespace gputriage::bot {

struct IssueRef {
  std::string repository;
  uint64_t number = 0;
  bool merge_request = false;  // GitLab numbers them apart from issues

  auto operator<=>(const IssueRef&) const = default;
  std::string text() const {
    return repository + (merge_request ? "!" : "#") + std::to_string(number);
  }
};

struct User {
  uint64_t id = 0;  // 0: a deleted or imported account, which may stand for several people
  std::string login;
  bool bot = false;
};

struct Attachment {
  std::string name;
  std::string address;  // to download it from
  std::string page;     // to link to; if empty, the post is
};

inline constexpr uint64_t kDescription = 0;

struct Post {
  uint64_t id = kDescription;
  User author;
  Time created;
  std::string body;
  std::vector<Attachment> listed_files;  // those that the tracker lists beside the text
};

struct Issue {
  std::string title;
  Post description;
  bool closed = false;
  bool locked = false;
  bool pull_request = false;
  std::vector<std::string> labels;
};

struct Label {
  std::string name;
  uint64_t id = 0;
};

struct LabelEvent {
  Label label;
  bool added = false;
  std::string by;
};

}  // namespace gputriage::bot
