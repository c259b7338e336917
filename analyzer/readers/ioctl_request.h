// The request numbers of NVIDIA's device nodes, in every spelling that strace has used.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gputriage {

enum class DriverNode { kUvm, kResourceManager, kModeset };

struct IoctlRequest {
  DriverNode node = DriverNode::kUvm;
  // UVM's whole number. For the other nodes type and number alone, as 0x462a: the size of the
  // argument changes between releases.
  uint32_t code = 0;

  // Takes a request off the front of `text`. Nothing if it cannot be NVIDIA's. UVM's requests are
  // small plain numbers, which other drivers use too.
  static std::optional<IoctlRequest> take(std::string_view& text);

  // Its row in the table `ioctl`: "0x19", "0x462a".
  std::string key() const;
};

// The key for "0x19", "25", "0xc020462a", "_IOC(_IOC_NONE, 0, 0x19, 0)" and the like. The table
// may have no such row.
std::optional<std::string> ioctl_key(std::string_view spelling);

}  // namespace gputriage
