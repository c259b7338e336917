// Patterns with `then` wait here for the rest of their message.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "scan/block_scanner.h"

namespace gputriage {

class Sequels {
 public:
  // Gets the first line, the match there, and the fields of both halves.
  using Complete =
      std::function<void(const SavedLine&, const PatternMatch&, std::span<const FieldView>)>;

  Sequels(const ScanRules& rules, Complete complete)
      : rules_(rules), complete_(std::move(complete)) {}

  bool waiting() const { return !waiting_.empty(); }
  void begin(const Line& line, SavedLine saved, const PatternMatch& match,
             std::span<const FieldView> fields);
  void add(const Line& line);
  void finish();

 private:
  struct Message {
    SavedLine first;
    std::string host;
    PatternMatch match;
    std::vector<std::pair<std::string_view, std::string>> fields;
    std::string joined;
    uint64_t lines_left = 0;
    uint64_t patience = 0;  // for other writers' lines in between
  };

  void conclude(const Message& message);

  const ScanRules& rules_;
  Complete complete_;
  std::vector<Message> waiting_;
};

}  // namespace gputriage
