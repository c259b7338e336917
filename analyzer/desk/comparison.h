// What separates failing machines from working ones. It counts and knows nothing about GPUs: what
// a difference means is taken from the findings and next steps of the machines' own reports.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "desk/tally.h"
#include "report/json.h"

namespace gputriage {

struct ComparedMachine {
  std::string name;
  bool fails = false;
  std::map<std::string, std::string> facts;
  std::vector<Finding> findings;  // diagnoses, leads and risks, without evidence or advice
  std::vector<Step> next;
};

ComparedMachine compared_machine(const NamedReport& named, bool fails);

enum class Separation {
  kFull,     // one value, or one version onwards, tells the sides apart wherever it is known
  kPartial,  // it leans clearly to one side
  kNone,     // it varies, but not with the failure
  kSame,     // one value wherever it is known
  kUnknown,  // a whole side does not show it
};

struct ComparedFact {
  std::string name;
  Separation separation = Separation::kUnknown;
  Tally bad;
  Tally good;
  // The test that tells the sides apart best, such as "is amd" or "is 550.54 or newer", and how
  // many machines on each side pass it.
  std::string test;
  size_t bad_passing = 0;
  size_t good_passing = 0;
  double chance = 1;  // of a split as uneven, had the machines been dealt at random
};

template <typename Item>
struct OnBothSides {
  Item item;
  size_t bad = 0;
  size_t good = 0;
};

struct MachineComparison {
  std::vector<ComparedMachine> machines;  // the failing ones first
  size_t bad = 0;
  size_t good = 0;
  std::vector<ComparedFact> facts;  // the best separator first
  std::vector<OnBothSides<Finding>> findings;
  std::vector<OnBothSides<Step>> next;
  std::vector<std::string> warnings;
};

// At least one machine fails.
MachineComparison compare(std::vector<ComparedMachine> machines);

std::string render_comparison_text(const MachineComparison& comparison);
std::string render_comparison_markdown(const MachineComparison& comparison);
std::string render_comparison_json(const MachineComparison& comparison);

}  // namespace gputriage
