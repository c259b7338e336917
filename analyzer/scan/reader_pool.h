// The readers at work on one stream: one of each kind for each writer (host and rank).
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "readers/reader.h"

namespace gputriage {

class ReaderPool {
 public:
  explicit ReaderPool(Reading& reading);

  // Whether some reader has asked for the next line.
  bool following() const { return followers_ > 0; }
  // Hands the line to the readers that it wakes and those that follow its writer. Only readers
  // that divide the stream get it if `dividers`, and only the others if not. True if any follows.
  bool deliver(const Line& line, uint64_t woken, bool dividers);
  // Ends the section, or with `dividers` the stream.
  void finish(bool dividers);

 private:
  struct Writer {
    std::string host;
    std::string rank;
    std::vector<std::unique_ptr<Reader>> readers;
    uint64_t following = 0;
    uint64_t last_line = 0;
  };

  Writer* find_writer(const Line& line, bool create);
  void call(Writer& writer, uint64_t readers, const Line& line);
  void release_silent_writers(uint64_t line);
  void finish_writer(Writer& writer);
  void set_following(Writer& writer, uint64_t following);

  Reading& reading_;
  uint64_t dividing_ = 0;      // a bit for each reader that divides
  Writer whole_stream_;        // holds those
  std::list<Writer> writers_;  // the most recent first
  std::map<std::pair<std::string_view, std::string_view>, std::list<Writer>::iterator> by_name_;
  size_t followers_ = 0;
  uint64_t next_sweep_ = 0;  // a line number
};

}  // namespace gputriage
