// -[0000:00]-+-01.0-[01-03]----00.0-[02-03]--+-08.0-[03]----00.0  NAME
//            |                               \-10.0-[04]--
//            \-1f.0  NAME
#include "readers/inventory/pci_listing.h"
#include "readers/inventory/words.h"

namespace gputriage {
namespace {

constexpr size_t kMostOpenBuses = 32;

bool starts_with_slot(std::string_view text) {
  return text.size() >= 4 && is_hex_digit(text[0]) && is_hex_digit(text[1]) && text[2] == '.' &&
         is_digit(text[3]);
}

}  // namespace

// The column tells which bus a branch belongs to. In a paste that lost its spaces, it is the
// innermost open one, since "\-" has closed the others.
PciTree::Bus PciTree::resume(std::string_view indentation, bool last) {
  const auto aligned = std::find_if(
      open_.begin(), open_.end(), [&](const Bus& bus) { return bus.column == indentation.size(); });
  if (aligned != open_.end()) {
    open_.erase(aligned + 1, open_.end());
  } else if (open_.empty() || contains(indentation, "|  ")) {
    return {};  // lines are missing
  }
  const Bus bus = open_.back();
  if (last) open_.pop_back();
  return bus;
}

bool PciTree::read(std::string_view line, PciListing& listing, Reading& reading) {
  std::string_view rest = line;
  const auto indentation = consume_while(rest, [](char c) { return is_blank(c) || c == '|'; });
  Bus bus;
  if (rest.starts_with("-[") || rest.starts_with("-+-[")) {
    open_.clear();
  } else if ((rest.starts_with("+-") || rest.starts_with("\\-")) &&
             (rest.substr(2).starts_with('[') || starts_with_slot(rest.substr(2)))) {
    bus = resume(indentation, rest.front() == '\\');
    rest.remove_prefix(1);
  } else {
    return false;
  }
  return follow_branch(line, rest, bus, listing, reading);
}

// `rest` is the end of `line`, and begins on `bus`.
bool PciTree::follow_branch(std::string_view line, std::string_view rest, Bus bus,
                            PciListing& listing, Reading& reading) {
  PciFunction* function = nullptr;
  while (!rest.empty() && !is_blank(rest.front())) {
    if (consume(rest, "+")) {
      bus.column = line.size() - rest.size() - 1;
      if (open_.size() < kMostOpenBuses) open_.push_back(bus);
    } else if (consume(rest, "[")) {
      std::string_view range = before(rest, "]");
      rest = after(rest, "]");
      if (contains(range, ":")) {
        bus.domain = parse_hex(before(range, ":")).value_or(0);
        range = after(range, ":");
      }
      const auto number = parse_hex(before(range, "-"));
      if (!number || *number > 0xff) return false;
      bus.number = *number;
      if (function != nullptr) function->secondary_bus = bus.number;
      function = nullptr;
    } else if (starts_with_slot(rest)) {
      const PciAddress address{bus.domain, bus.number.value_or(0),
                               static_cast<uint8_t>(*parse_hex(rest.substr(0, 2))),
                               static_cast<uint8_t>(rest[3] - '0')};
      function = bus.number ? listing.add(address) : nullptr;
      if (function != nullptr && !function->listed) reading.save(function->line, rest.substr(0, 4));
      rest.remove_prefix(4);
    } else if (!consume(rest, "-")) {
      return false;
    }
  }
  if (function != nullptr && !function->listed) function->describe(trim(rest));
  return true;
}

}  // namespace gputriage
