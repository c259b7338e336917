#include "scan/reader_pool.h"

#include <bit>

namespace gputriage {

ReaderPool::ReaderPool(Reading& reading) : reading_(reading) {
  for (size_t i = 0; i < all_readers().size(); ++i) {
    if (all_readers()[i].divides) dividing_ |= uint64_t{1} << i;
  }
}

ReaderPool::Writer* ReaderPool::find_writer(const Line& line, bool create) {
  constexpr size_t kMostWriters = 1024;
  if (!writers_.empty() && writers_.front().host == line.host &&
      writers_.front().rank == line.rank) {
    return &writers_.front();
  }
  if (const auto found = by_name_.find({line.host, line.rank}); found != by_name_.end()) {
    writers_.splice(writers_.begin(), writers_, found->second);
    return &writers_.front();
  }
  if (!create) return nullptr;
  if (writers_.size() == kMostWriters) {
    Writer& oldest = writers_.back();
    finish_writer(oldest);
    by_name_.erase({oldest.host, oldest.rank});
    writers_.pop_back();
  }
  Writer& writer = writers_.emplace_front(std::string(line.host), std::string(line.rank));
  by_name_[{writer.host, writer.rank}] = writers_.begin();
  return &writer;
}

void ReaderPool::set_following(Writer& writer, uint64_t following) {
  if (writer.following != 0) --followers_;
  if (following != 0) ++followers_;
  writer.following = following;
}

void ReaderPool::call(Writer& writer, uint64_t readers, const Line& line) {
  writer.readers.resize(all_readers().size());
  writer.last_line = line.number;
  uint64_t following = writer.following & ~readers;
  for (; readers != 0; readers &= readers - 1) {
    const int index = std::countr_zero(readers);
    std::unique_ptr<Reader>& reader = writer.readers[index];
    if (!reader) reader = all_readers()[index].make();
    if (reader->read(line, reading_) == Want::kNextLine) following |= uint64_t{1} << index;
  }
  set_following(writer, following);
}

// A writer that has fallen silent must not make every later line a candidate.
void ReaderPool::release_silent_writers(uint64_t line) {
  constexpr uint64_t kPatience = 4096;
  next_sweep_ = line + kPatience;
  for (Writer& writer : writers_) {
    if (line - writer.last_line > kPatience) set_following(writer, 0);
  }
}

bool ReaderPool::deliver(const Line& line, uint64_t woken, bool dividers) {
  if (dividers) {
    const uint64_t readers = (woken & dividing_) | whole_stream_.following;
    if (readers != 0) call(whole_stream_, readers, line);
    return false;
  }
  woken &= ~dividing_;
  if (woken == 0 && !following()) return false;

  if (following() && line.number >= next_sweep_) release_silent_writers(line.number);
  // The later lines of a message often lack the prefix of its first.
  const bool continues = line.host.empty() && line.rank.empty() && !writers_.empty() &&
                         writers_.front().following != 0;
  Writer* writer = continues ? &writers_.front() : find_writer(line, woken != 0);
  if (writer == nullptr || (woken | writer->following) == 0) return false;
  call(*writer, woken | writer->following, line);
  return writer->following != 0;
}

void ReaderPool::finish_writer(Writer& writer) {
  for (const std::unique_ptr<Reader>& reader : writer.readers) {
    if (reader) reader->finish(reading_);
  }
  set_following(writer, 0);
}

void ReaderPool::finish(bool dividers) {
  for (Writer& writer : writers_) finish_writer(writer);
  by_name_.clear();
  writers_.clear();
  if (dividers) finish_writer(whole_stream_);
}

}  // namespace gputriage
