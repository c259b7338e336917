#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace gputriage {

// How often each value came, with the unknown ones kept apart.
class Tally {
 public:
  struct Entry {
    std::string value;
    size_t count = 0;
  };

  // An empty value is an unknown one.
  void add(const std::string& value) { ++(value.empty() ? unknown_ : counts_[value]); }

  size_t count_of(const std::string& value) const;
  size_t known() const;
  size_t unknown() const { return unknown_; }
  // The most frequent first.
  std::vector<Entry> entries() const;
  // "550.54 (3), 535.104 (1), 2 others (2), unknown (4)"
  std::string text(size_t most_values) const;

 private:
  std::map<std::string, size_t> counts_;
  size_t unknown_ = 0;
};

}  // namespace gputriage
