#pragma once

#include <memory>

#include "input/sniff.h"
#include "input/source.h"

namespace gputriage {

// The content of a compressed stream of any number of members. If it is cut or damaged, it yields
// all that precedes the damage and then has a problem.
std::unique_ptr<Source> decompress(Packing packing, Lookahead& packed);

// What a 7z archive holds when its directory is lost: the first run of its files, end to end.
// `packed` stands behind the signature header.
std::unique_ptr<Source> decompress_bare_lzma(Lookahead& packed);

}  // namespace gputriage
