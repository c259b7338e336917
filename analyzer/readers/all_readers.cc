#include "readers/reader.h"

namespace gputriage {

const std::vector<ReaderKind>& all_readers() {
  static const std::vector<ReaderKind> kReaders{};
  return kReaders;
}

}  // namespace gputriage
