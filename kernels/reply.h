// What the worker tells its supervisor, one line at a time on standard output.
#pragma once

#include <cstddef>

namespace probe {

void say(const char* format, ...) __attribute__((format(printf, 1, 2)));

// The result of one step. It has passed until something else is known, and the first such
// outcome stands.
class Result {
 public:
  bool ok() const { return outcome_ == nullptr; }
  // Adds to the text of a step that is passing.
  void add(const char* format, ...) __attribute__((format(printf, 2, 3)));
  // `outcome` is wrong-data, error, unsupported or not-run.
  void end(const char* outcome, const char* format, ...) __attribute__((format(printf, 3, 4)));
  void send() const;

 private:
  const char* outcome_ = nullptr;
  char text_[512] = "";
};

}  // namespace probe
