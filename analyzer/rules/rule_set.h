// The rule files after loading, as plain data. docs/rules.md gives the meaning of each field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/report.h"

namespace gputriage {

using Strings = std::vector<std::string>;
using NamedValues = std::vector<std::pair<std::string, std::string>>;

// Where in which of the loaded files something was written; counted from 0.
struct Place {
  uint32_t file = 0;
  uint32_t line = 0;
  uint32_t column = 0;
};

// A constant, or with a `binding` the field `text` of the fact of that name.
struct Operand {
  std::string binding;
  std::string text;
};

enum class Comparison : uint8_t {
  kIs,
  kNot,
  kKnown,
  kUnknown,
  kLess,
  kAtMost,
  kGreater,
  kAtLeast,
  kOlder,
  kSince,
  kNewer,
  kVersion,
  kNotVersion,
  kBetween,
  kMatches,
  kLacks,
  kHas,
  kSlot
};

struct FieldTest {
  std::string field;
  Comparison comparison = Comparison::kIs;
  std::vector<Operand> operands;
  Place place;
};

enum class Form : uint8_t { kFact, kMaybe, kUnless, kAbsent, kFinding, kAny, kIt };

struct Condition {
  Form form = Form::kFact;
  Strings kinds;  // causes, for kFinding
  Strings given;
  std::vector<Condition> alternatives;
  std::string name;
  std::string shows;
  std::vector<FieldTest> tests;
  std::string after;
  std::string before;
  std::string near;
  double near_seconds = 0;
  uint64_t near_lines = 0;
  std::string distinct_field;
  uint64_t distinct_count = 0;
  bool across_boots = false;
  bool across_hosts = false;
  bool sees_stale = false;
  Place place;
};
using Conditions = std::vector<Condition>;

struct Example {
  Strings files;
  Place place;
};

struct Rule {
  std::string id;
  Confidence confidence = Confidence::kLead;
  std::string says;
  Conditions when;
  std::vector<Operand> devices;
  std::optional<int> priority;
  std::string whose;
  std::vector<Example> hits;  // these two are not in the bundle
  std::vector<Example> misses;
  Place place;
};

struct Explains {
  std::string cause;
  double seconds = 0;  // 0: no limit
  bool any_device = false;
  bool any_order = false;
  Strings rules;
  Place place;
};

// Advice with placeholders, and the conditions under which it applies.
template <typename Advice>
struct Conditional {
  Advice advice;
  Conditions only_if;
  Place place;
};

struct Guidance {
  std::vector<Conditional<std::string>> notes;
  std::vector<Conditional<Step>> next;
  std::vector<Conditional<std::string>> rules_out;
};

enum class EarlierPolicy : uint8_t { kKeep, kLead, kDrop };

struct Cause {
  std::string id;
  std::string title;
  std::string whose;
  std::string explanation;
  int priority = 50;
  std::optional<EarlierPolicy> earlier;
  bool self_explanatory = false;
  bool spans_hosts = false;
  std::vector<Rule> rules;
  std::vector<Explains> explains;
  Guidance guidance;
  std::vector<Conditional<Remedy>> remedies;
  std::vector<Conditional<Step>> verify;
  Strings probe_stages;
  Strings sources;
  Place place;
};

struct FactKind {
  std::string name;
  std::string about;
  Strings fields;
  std::optional<Strings> key;
  Strings variety;
  bool durable = false;
  Place place;
};

struct Literal {
  std::string text;
  bool ignore_case = false;
  auto operator<=>(const Literal&) const = default;
};

struct Pattern {
  std::string fact;
  std::string match;
  uint32_t alternative = 0;  // its position in a `match` list, of which only one may match
  std::string unless;
  std::string then;
  uint64_t lines = 4;
  NamedValues constants;
  bool fallback = false;
  bool prose = false;
  // Found while loading, and not in the bundle. A line without any of the literals cannot match.
  Strings groups;
  std::vector<Literal> literals;
  Place place;
};

struct Derivation {
  std::string fact;
  Conditions when;
  NamedValues fields;  // texts with placeholders
  Place place;
};

struct TableRow {
  std::string key;
  std::string match;
  std::string cells;  // "column\0value\0...": one string, since few rows are ever looked at

  using Columns = std::vector<std::pair<std::string_view, std::string_view>>;
  Columns columns() const;
};

struct Table {
  std::string name;
  NamedValues extends;  // the kind of fact, and its field to look up
  std::vector<TableRow> rows;
  Place place;
};

struct RuleSet {
  std::vector<FactKind> kinds;  // sorted by name
  std::vector<Pattern> patterns;
  std::vector<Derivation> derivations;
  std::vector<Table> tables;
  std::vector<Cause> causes;  // sorted by id
  Guidance guidance;

  // Null if there is none.
  const FactKind* kind(std::string_view name) const;
  const Cause* cause(std::string_view id) const;
  const Table* table(std::string_view name) const;
  Strings cause_ids() const;
};

// The fields that every fact has, and those that a finding adds.
bool is_common_field(std::string_view name);
bool is_finding_field(std::string_view name);
// Equal as text, or as numbers: "0x19" and "25".
bool same_value(std::string_view a, std::string_view b);

}  // namespace gputriage
