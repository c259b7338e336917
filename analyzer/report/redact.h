// Replaces personal data with placeholders. One value always gets the same placeholder from one
// Redactor, so that redacted files still tell hosts and GPUs apart.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "model/report.h"

namespace gputriage {

class Redactor {
 public:
  Redactor();
  Redactor(const Redactor&) = delete;
  Redactor& operator=(const Redactor&) = delete;
  ~Redactor();

  // Names that are known to be personal, wherever they stand.
  void add_host(std::string_view name);
  void add_user(std::string_view name);

  // Notes the names that `text` shows to be personal, as in a syslog prefix or a home path. Give it
  // all files first, so that a name which only one of them explains is replaced in all.
  void learn(std::string_view text);

  // Learns from `text` too. Keeps the number of lines.
  std::string redact(std::string_view text);
  Report redact(Report report);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

Report redacted(Report report);

}  // namespace gputriage
