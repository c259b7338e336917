// Holds the facts of one analysis in bounded memory. Repeats fold as they arrive. When room runs
// out, what goes is never the first fact of its kind and variety.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "model/fact.h"
#include "readers/reader.h"
#include "rules/rule_set.h"
#include "scan/scope.h"

namespace gputriage {

// A line that shows a fact, as the store needs it.
struct Witness {
  std::string_view text;
  size_t mark_begin = 0;
  size_t mark_end = 0;
  uint64_t line = 0;
  const Moment& time;
  std::string_view rank;
  uint32_t scope = 0;
  uint64_t repeats = 1;
  bool hearsay = false;
};

// The facts of one scope, by what makes them the same fact: kind, rank and key fields.
using FactsByKey = std::map<std::string, Fact, std::less<>>;

class FactStore {
 public:
  explicit FactStore(const RuleSet& rules) : rules_(rules) {}

  const Origins& origins() const { return origins_; }
  uint32_t add_file(std::string_view name);
  SourceFile& file(uint32_t id) { return origins_.files[id]; }
  uint32_t add_part(Part part);
  uint32_t host_id(std::string_view name, bool machine);
  uint32_t add_scope(Scope scope);
  // `closed` is the boot that this one follows. Old boots that show nothing new are let go.
  uint32_t add_boot(Scope scope, std::optional<uint32_t> closed);
  Scope& scope(uint32_t id) { return origins_.scopes[id]; }

  // True if this is the first sighting of a fact that is kept.
  bool add(const Witness& witness, std::string_view kind, std::span<const FieldView> fields);

  std::map<uint32_t, FactsByKey>& facts() { return facts_; }
  // The kinds of which a fact was dropped that is no repeat: their absence is unknown.
  const std::set<std::string, std::less<>>& incomplete_kinds() const { return incomplete_; }
  bool merged_boots() const { return merged_boots_; }

 private:
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  struct Holding {
    FactsByKey* facts = nullptr;
    std::map<const FactKind*, size_t> counts;
    size_t bytes = 0;
    bool has_new_key = false;
    bool has_new_variety = false;
  };

  const FactKind* kind_named(std::string_view name);
  void normalise(std::span<const FieldView> fields);
  void build_key(const FactKind& kind, const Witness& witness);
  bool admit(const FactKind& kind, Holding& holding);
  Fact& insert(const FactKind& kind, const Witness& witness, Holding& holding);
  uint64_t identity(uint32_t scope, std::string_view key) const;
  void retire(uint32_t boot);

  const RuleSet& rules_;
  Origins origins_;
  std::unordered_map<std::string, uint32_t, TextHash, std::equal_to<>> host_ids_;
  std::map<uint32_t, FactsByKey> facts_;
  std::unordered_map<uint32_t, Holding> holdings_;
  std::unordered_map<uint64_t, Fact*> first_holders_;  // by identity()
  std::unordered_set<uint64_t> varieties_;
  std::deque<uint32_t> closed_boots_;
  std::set<std::string, std::less<>> incomplete_;
  size_t bytes_ = 0;
  bool merged_boots_ = false;

  // Reused from one fact to the next: a storm repeats the same kind, device and key.
  const FactKind* last_kind_ = nullptr;
  std::vector<FieldView> fields_;
  std::map<std::string, std::string, std::less<>> addresses_;  // spelling -> full PCI address
  std::string key_;
};

}  // namespace gputriage
