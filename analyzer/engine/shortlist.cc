#include "engine/shortlist.h"

#include <algorithm>

namespace gputriage {
namespace {

constexpr size_t kFewestWorthFiling = 16;

template <typename Map, typename Drawers>
void add_drawer(const Map& map, const typename Map::key_type& key, Drawers& drawers) {
  if (const auto found = map.find(key); found != map.end()) drawers.push_back(&found->second);
}

}  // namespace

Shortlist::Shortlist(FactList facts, const Setting& setting, const RuleSet& rules)
    : facts_(std::move(facts)), setting_(setting) {
  if (facts_.size() < kFewestWorthFiling) return;
  const Machines& machines = setting.machines();
  const FactKind* kind = nullptr;
  for (uint32_t place = 0; place < facts_.size(); ++place) {
    const Fact& fact = *facts_[place];
    by_host_name_[machines.short_name(fact.scope)].push_back(place);
    by_naming_[machines.naming(fact.scope)].push_back(place);
    if (kind == nullptr || kind->name != fact.kind) kind = rules.kind(fact.kind);
    if (setting.earlier(fact) && (kind == nullptr || !kind->durable)) {
      by_earlier_boot_[setting.boots().group(fact.scope)].push_back(place);
    } else {
      present_or_durable_.push_back(place);
    }
  }
}

Shortlist::Drawers Shortlist::drawers_of_host(uint32_t scope) const {
  using Naming = Machines::Naming;
  const Naming naming = setting_.machines().naming(scope);
  Drawers drawers;
  add_drawer(by_host_name_, setting_.machines().short_name(scope), drawers);
  add_drawer(by_naming_, Naming::kNone, drawers);
  if (naming == Naming::kOnlyMachine) add_drawer(by_naming_, Naming::kPerhapsContainer, drawers);
  if (naming == Naming::kPerhapsContainer) add_drawer(by_naming_, Naming::kOnlyMachine, drawers);
  return drawers;
}

Shortlist::Drawers Shortlist::drawers_of_boot(uint32_t scope) const {
  Drawers drawers{&present_or_durable_};
  add_drawer(by_earlier_boot_, setting_.boots().group(scope), drawers);
  return drawers;
}

FactList Shortlist::beside(const Fact* host_of, const Fact* boot_of) const {
  if (facts_.size() < kFewestWorthFiling) return facts_;
  Places fewest;
  size_t count = facts_.size();
  Drawers best;
  const auto consider = [&](Drawers drawers) {
    size_t total = 0;
    for (const Places* drawer : drawers) total += drawer->size();
    if (total >= count) return;
    count = total;
    best = std::move(drawers);
  };
  if (host_of != nullptr && setting_.machines().naming(host_of->scope) != Machines::Naming::kNone) {
    consider(drawers_of_host(host_of->scope));
  }
  if (boot_of != nullptr) consider(drawers_of_boot(boot_of->scope));
  if (count == facts_.size()) return facts_;

  for (const Places* drawer : best) {
    std::ranges::inplace_merge(fewest, fewest.insert(fewest.end(), drawer->begin(), drawer->end()));
  }
  fewest.erase(std::unique(fewest.begin(), fewest.end()), fewest.end());
  FactList facts(fewest.size());
  std::ranges::transform(fewest, facts.begin(), [&](uint32_t place) { return facts_[place]; });
  return facts;
}

}  // namespace gputriage
