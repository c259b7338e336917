#include "readers/reader.h"
#include "readers/xid_reader.h"

namespace gputriage {

const std::vector<ReaderKind>& all_readers() {
  static const std::vector<ReaderKind> kReaders{
      xid_reader(),
  };
  return kReaders;
}

}  // namespace gputriage
