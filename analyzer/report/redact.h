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

  // Keeps the number of lines.
  std::string redact(std::string_view text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

Report redacted(Report report);

}  // namespace gputriage
