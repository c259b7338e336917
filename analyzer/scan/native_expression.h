// An expression as machine code, from PCRE2's JIT. It finds groups ten times faster than RE2, but
// it backtracks, so it gets only short texts and a budget, and RE2 answers whatever it leaves.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct pcre2_real_code_8;

namespace gputriage {

class NativeExpression {
 public:
  // It answers nothing if the two engines might read `text` differently, or if the system forbids
  // making code.
  explicit NativeExpression(const std::string& text);

  // Whether it matches, with the groups by their numbers; nothing if RE2 must be asked.
  std::optional<bool> find(std::string_view text, std::span<std::string_view> groups) const;

 private:
  std::unique_ptr<pcre2_real_code_8, void (*)(pcre2_real_code_8*)> code_;
  mutable std::atomic<bool> usable_ = false;
};

}  // namespace gputriage
