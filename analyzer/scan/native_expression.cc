#include "scan/native_expression.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>

#include "rules/expression_syntax.h"

namespace gputriage {
namespace {

constexpr size_t kLongestNativeText = 1024;
constexpr uint32_t kMostNativeGroups = 32;
constexpr uint32_t kMostBacktracking = 10'000;

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

struct Workspace {
  Workspace() {
    if (!data || !context) throw std::bad_alloc();
    pcre2_set_match_limit(context.get(), kMostBacktracking);
  }

  Owned<pcre2_match_data> data{pcre2_match_data_create(kMostNativeGroups + 1, nullptr),
                               pcre2_match_data_free};
  Owned<pcre2_match_context> context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

// They also differ on line feeds and vertical tabs in the text, but those end a line.
bool engines_agree_on(const std::string& text) {
  const auto tokens = usual_tokens_of(text);
  return tokens && !repeats_emptiness(*tokens) &&
         std::ranges::count(*tokens, Syntax::kOpen, &Token::syntax) <= kMostNativeGroups;
}

}  // namespace

NativeExpression::NativeExpression(const std::string& text) : code_(nullptr, pcre2_code_free) {
  if (!engines_agree_on(text)) return;
  int error = 0;
  PCRE2_SIZE error_at = 0;
  code_.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, &error,
                            &error_at, nullptr));
  usable_ = code_ && pcre2_jit_compile(code_.get(), PCRE2_JIT_COMPLETE) == 0;
}

std::optional<bool> NativeExpression::find(std::string_view text,
                                           std::span<std::string_view> groups) const {
  if (!usable_ || text.empty() || text.size() > kLongestNativeText) return std::nullopt;
  thread_local const Workspace workspace;
  const int found =
      pcre2_jit_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, 0,
                      workspace.data.get(), workspace.context.get());
  if (found == PCRE2_ERROR_NOMATCH) return false;
  if (found <= 0) {
    usable_ = false;  // the next line of the storm would run out of its budget too
    return std::nullopt;
  }
  const PCRE2_SIZE* const ends = pcre2_get_ovector_pointer(workspace.data.get());
  for (size_t i = 0; i < groups.size(); ++i) {
    const bool took_part = i < static_cast<size_t>(found) && ends[2 * i] != PCRE2_UNSET;
    groups[i] = took_part ? text.substr(ends[2 * i], ends[2 * i + 1] - ends[2 * i]) : "";
  }
  return true;
}

}  // namespace gputriage
