#include "engine/knowledge.h"

#include "scan/block_scanner.h"

namespace gputriage {

struct Knowledge::State {
  State(RuleSet all, std::string prepared_index)
      : rules(std::move(all)), literals(std::move(prepared_index)) {}

  RuleSet rules;

  LiteralIndex literals;
  ExpressionPool expressions;
  CompiledPatterns patterns{rules.patterns, expressions};
  ScanRules scan_rules{rules, literals, patterns};
};

Knowledge::Knowledge(RuleSet rules, std::string literal_index)
    : state_(std::make_unique<State>(std::move(rules), std::move(literal_index))) {}

Knowledge::Knowledge(const RuleSet& rules) : Knowledge(rules, LiteralIndex::prepare(rules)) {}

Knowledge::~Knowledge() = default;

const RuleSet& Knowledge::rules() const { return state_->rules; }

const ScanRules& Knowledge::scan_rules() const { return state_->scan_rules; }

bool Knowledge::finds(const std::string& expression, std::string_view text) const {
  return state_->expressions.of(expression).find(text);
}

const TableRow* Knowledge::look_up(const Table& table, std::string_view value) const {
  if (value.empty()) return nullptr;
  for (const TableRow& row : table.rows) {
    if (row.match.empty() ? same_value(row.key, value) : finds(row.match, value)) return &row;
  }
  return nullptr;
}

}  // namespace gputriage
