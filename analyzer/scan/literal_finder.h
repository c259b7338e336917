// Nearly every line is irrelevant. This finds the few that are not, by their literals, in one pass.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rule_set.h"

namespace gputriage {

struct LiteralHit {
  uint32_t at;  // some byte of the literal's line
  uint32_t literal;
  auto operator<=>(const LiteralHit&) const = default;
};

class LiteralFinder {
 public:
  // What one thread needs in order to search.
  class Search {
   public:
    virtual ~Search() = default;
    // Replaces `hits`, in the order of the text.
    virtual void find(std::string_view text, std::vector<LiteralHit>& hits) = 0;
  };

  virtual ~LiteralFinder() = default;
  virtual std::unique_ptr<Search> new_search() const = 0;
};

// Vectorscan's database, for any CPU of this architecture. Empty if this CPU cannot build one.
std::string compile_literals(const std::vector<Literal>& literals);
// Null where Vectorscan refuses the CPU, as it does QEMU's kvm64.
std::unique_ptr<LiteralFinder> vectorscan_finder(std::string_view database);
// Slower, but runs anywhere.
std::unique_ptr<LiteralFinder> portable_finder(const std::vector<Literal>& literals);

}  // namespace gputriage
