// The probe's log. Every line of our own begins with `probe/1`, its format; docs/probe.md lists
// them, and rules/probe/log.yaml reads them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace gputriage {

class ProbeLog {
 public:
  // Gets whole lines as they arise. `background` is the machine's description.
  using Listener = std::function<void(std::string_view lines, bool background)>;

  explicit ProbeLog(Listener listener = {}) : listener_(std::move(listener)) {}

  void say(std::string_view sentence) { quote("probe/1 " + std::string(sentence) + '\n'); }
  // Lines in someone else's words, such as the kernel's.
  void quote(std::string_view lines, bool background = false) {
    text_ += lines;
    if (listener_) listener_(lines, background);
  }

  const std::string& text() const { return text_; }

 private:
  Listener listener_;
  std::string text_;
};

}  // namespace gputriage
