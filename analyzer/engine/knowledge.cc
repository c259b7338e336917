#include "engine/knowledge.h"

#include <re2/re2.h>

#include <mutex>
#include <unordered_map>

#include "scan/block_scanner.h"
#include "scan/expression_options.h"

namespace gputriage {

struct Knowledge::State {
  State(RuleSet all, std::string prepared_index, bool portable_scan)
      : rules(std::move(all)), literals(std::move(prepared_index), portable_scan) {}

  RuleSet rules;

  LiteralIndex literals;
  PatternMatcher matcher{rules.patterns};
  ScanRules scan_rules{rules, literals, matcher};
  std::mutex mutex;
  std::unordered_map<std::string, RE2> expressions;
};

Knowledge::Knowledge(RuleSet rules, std::string literal_index, bool portable_scan)
    : state_(std::make_unique<State>(std::move(rules), std::move(literal_index), portable_scan)) {}

Knowledge::Knowledge(const RuleSet& rules, bool portable_scan)
    : Knowledge(rules, LiteralIndex::prepare(rules), portable_scan) {}

Knowledge::~Knowledge() = default;

const RuleSet& Knowledge::rules() const { return state_->rules; }

const ScanRules& Knowledge::scan_rules() const { return state_->scan_rules; }

bool Knowledge::finds(const std::string& expression, std::string_view text) const {
  std::unique_lock lock(state_->mutex);
  auto known = state_->expressions.find(expression);
  if (known == state_->expressions.end()) {
    known = state_->expressions.try_emplace(expression, expression, expression_options(expression))
                .first;
  }
  const RE2& compiled = known->second;
  lock.unlock();
  return RE2::PartialMatch(text, compiled);
}

const TableRow* Knowledge::look_up(const Table& table, std::string_view value) const {
  if (value.empty()) return nullptr;
  for (const TableRow& row : table.rows) {
    if (row.match.empty() ? same_value(row.key, value) : finds(row.match, value)) return &row;
  }
  return nullptr;
}

}  // namespace gputriage
