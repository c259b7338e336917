#pragma once

#include <functional>
#include <string>

#include "input/sniff.h"
#include "input/source.h"

namespace gputriage {

struct Member {
  std::string name;
  enum class Kind { kFile, kFolder, kLink, kSpecial, kEncrypted } kind = Kind::kFile;
};

// Returns whether to go on. It reads `content` to its end if it does.
using MemberHandler = std::function<bool(const Member& member, Source& content)>;

// Hands over each member of a zip, tar or 7z archive, in the order in which they are stored.
// Returns why the archive could not be read to its end, or nothing.
std::string read_archive(Packing packing, Source& packed, const MemberHandler& handle);

}  // namespace gputriage
