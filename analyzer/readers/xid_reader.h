#pragma once

#include "readers/reader.h"

namespace gputriage {

// Reads Xid and SXid reports as the kernel prints them, also where a person has shortened them.
ReaderKind xid_reader();

}  // namespace gputriage
