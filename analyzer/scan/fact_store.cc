#include "scan/fact_store.h"

#include <algorithm>

#include "model/pci_address.h"
#include "model/text.h"

namespace gputriage {
namespace {

constexpr size_t kBudgetBytes = size_t{16} << 20;
constexpr size_t kMostOfOneKind = 2048;  // in one scope
constexpr size_t kMostVarieties = 4096;
constexpr size_t kMostHosts = 16384;
constexpr size_t kMostBoots = 250'000;
constexpr size_t kRecentBoots = 16;  // kept whole, whatever they show
constexpr size_t kLongestQuote = 600;
constexpr size_t kLongestValue = 4096;

bool names_device(std::string_view field) {
  return field == "device" || field == "parent" || field.ends_with("_device");
}

std::string_view value_in(std::span<const FieldView> fields, std::string_view name) {
  const auto found = std::ranges::find(fields, name, &FieldView::name);
  return found == fields.end() ? std::string_view() : found->value;
}

Sighting sighting_of(const Witness& witness) {
  const std::string_view text = witness.text;
  size_t begin = 0;
  if (witness.mark_end > kLongestQuote) {
    begin =
        character_start(text, witness.mark_begin - std::min(witness.mark_begin, kLongestQuote / 4));
  }
  const size_t end = character_start(text, std::min(text.size(), begin + kLongestQuote));
  const size_t mark_begin = std::clamp(witness.mark_begin, begin, end);
  const size_t mark_end = std::clamp(witness.mark_end, mark_begin, end);
  Sighting sighting{.line = witness.line,
                    .text = printable(text.substr(begin, mark_begin - begin)),
                    .time = witness.time};
  sighting.mark_begin = sighting.text.size();
  sighting.text += printable(text.substr(mark_begin, mark_end - mark_begin));
  sighting.mark_end = sighting.text.size();
  sighting.text += printable(text.substr(mark_end, end - mark_end));
  return sighting;
}

}  // namespace

uint32_t FactStore::add_file(std::string_view name) {
  origins_.files.push_back({.name = printable(name)});
  return origins_.files.size() - 1;
}

uint32_t FactStore::add_part(Part part) {
  origins_.parts.push_back(std::move(part));
  return origins_.parts.size() - 1;
}

uint32_t FactStore::host_id(std::string_view name, bool machine) {
  if (name.empty()) return 0;
  auto found = host_ids_.find(name);
  if (found == host_ids_.end()) {
    if (origins_.hosts.size() >= kMostHosts) return Origins::kOtherHosts;
    found = host_ids_.emplace(name, origins_.hosts.size()).first;
    origins_.hosts.push_back({std::string(name)});
  }
  origins_.hosts[found->second].machine |= machine;
  return found->second;
}

uint32_t FactStore::add_scope(Scope scope) {
  origins_.scopes.push_back(scope);
  return origins_.scopes.size() - 1;
}

uint32_t FactStore::add_boot(Scope scope, std::optional<uint32_t> closed) {
  if (!closed) return add_scope(scope);
  if (origins_.scopes.size() >= kMostBoots) {
    merged_boots_ = true;
    return *closed;
  }
  closed_boots_.push_back(*closed);
  if (closed_boots_.size() > kRecentBoots) {
    retire(closed_boots_.front());
    closed_boots_.pop_front();
  }
  return add_scope(scope);
}

uint64_t FactStore::identity(uint32_t scope, std::string_view key) const {
  const Scope& where = origins_.scopes[scope];
  return stable_hash(key) ^ (uint64_t{where.part} << 32 | where.host) * 0x9e3779b97f4a7c15;
}

// Half of the budget stays free for the latest boots, which say how the machine is now.
void FactStore::retire(uint32_t boot) {
  const auto holding = holdings_.find(boot);
  if (holding == holdings_.end() || holding->second.has_new_variety) return;
  if (holding->second.has_new_key && bytes_ < kBudgetBytes / 2) return;
  for (auto& [key, fact] : facts_[boot]) {
    const auto holder = first_holders_.find(identity(boot, key));
    if (holder == first_holders_.end()) continue;
    if (holder->second == &fact) {
      incomplete_.insert(fact.kind);
      first_holders_.erase(holder);
    } else {
      holder->second->dropped_count += fact.count;
      ++holder->second->dropped_boots;
    }
  }
  bytes_ -= holding->second.bytes;
  holdings_.erase(holding);
  facts_.erase(boot);
}

const FactKind* FactStore::kind_named(std::string_view name) {
  if (last_kind_ == nullptr || last_kind_->name != name) last_kind_ = rules_.kind(name);
  return last_kind_;
}

void FactStore::normalise(std::span<const FieldView> fields) {
  constexpr size_t kMostSpellings = 4096;
  if (addresses_.size() > kMostSpellings) addresses_.clear();
  fields_.clear();
  for (FieldView field : fields) {
    field.value = field.value.substr(0, kLongestValue);
    if (!field.value.empty() && names_device(field.name)) {
      auto known = addresses_.find(field.value);
      if (known == addresses_.end()) {
        const auto address = PciAddress::parse(field.value);
        if (!address) continue;
        known = addresses_.emplace(field.value, address->text()).first;
      }
      field.value = known->second;
    }
    if (!field.value.empty()) fields_.push_back(field);
  }
}

void FactStore::build_key(const FactKind& kind, const Witness& witness) {
  key_ = kind.name;
  key_ += witness.hearsay ? '?' : '!';
  key_ += witness.rank;
  const auto add_values = [&](const Strings& names) {
    for (const std::string& name : names) {
      key_ += '\n';
      key_ += value_in(fields_, name);
    }
  };
  add_values(kind.key ? *kind.key : kind.fields);
  if (kind.key) add_values(kind.variety);
}

bool FactStore::admit(const FactKind& kind, Holding& holding) {
  std::string variety = key_.substr(0, kind.name.size() + 1);
  const bool first_of_kind = varieties_.insert(stable_hash(variety)).second;
  for (const std::string& name : kind.variety) variety.append("\n").append(value_in(fields_, name));
  const bool first_of_variety =
      varieties_.size() < kMostVarieties && varieties_.insert(stable_hash(variety)).second;
  if (first_of_kind || first_of_variety) {
    holding.has_new_variety = true;
  } else if (bytes_ >= kBudgetBytes || holding.counts[&kind] >= kMostOfOneKind) {
    incomplete_.insert(kind.name);
    return false;
  }
  ++holding.counts[&kind];
  return true;
}

Fact& FactStore::insert(const FactKind& kind, const Witness& witness, Holding& holding) {
  constexpr size_t kOverhead = 400;  // of the maps' nodes and the allocator
  holding.facts = &facts_[witness.scope];
  Fact& fact = (*holding.facts)[key_];
  fact = {.kind = kind.name,
          .scope = witness.scope,
          .rank = printable(witness.rank),
          .hearsay = witness.hearsay,
          .count = 0,
          .first = sighting_of(witness)};
  size_t bytes = sizeof(Fact) + kOverhead + key_.size() + fact.first.text.size();
  fact.fields.reserve(fields_.size());
  for (const FieldView& field : fields_) {
    if (!fact.field(field.name).empty()) continue;
    bytes += sizeof(fact.fields[0]) +
             fact.fields.emplace_back(field.name, printable(field.value)).second.size();
  }
  holding.bytes += bytes;
  bytes_ += bytes;
  holding.has_new_key |= first_holders_.emplace(identity(witness.scope, key_), &fact).second;
  return fact;
}

bool FactStore::add(const Witness& witness, std::string_view kind_name,
                    std::span<const FieldView> fields) {
  const FactKind* declared = kind_named(kind_name);
  if (declared == nullptr) return false;  // no rule could ask for it
  const FactKind& kind = *declared;
  normalise(fields);
  build_key(kind, witness);

  Fact* fact = nullptr;
  Holding& holding = holdings_[witness.scope];
  if (holding.facts != nullptr) {
    if (const auto found = holding.facts->find(key_); found != holding.facts->end())
      fact = &found->second;
  }
  const bool first = fact == nullptr;
  if (first) {
    if (!admit(kind, holding)) return false;
    fact = &insert(kind, witness, holding);
  } else if (fact->last_line == witness.line) {
    return false;  // two patterns, one line
  }
  fact->count += witness.repeats;
  if (witness.line > fact->last_line) {
    fact->last_line = witness.line;
    fact->last_time = witness.time;
  }
  if (const auto address = parse_hex(value_in(fields_, "address"))) fact->addresses.add(*address);
  return first;
}

}  // namespace gputriage
