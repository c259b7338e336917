#include "readers/process/strace_files.h"

#include <algorithm>

namespace gputriage {
namespace {

constexpr size_t kMostTracedFiles = 256;

std::string_view traced_file_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

}  // namespace

bool TracedFiles::is_library(std::string_view path) {
  const std::string_view name = traced_file_name(path);
  return name.starts_with("libcuda.so") || name.starts_with("libnvidia-ml.so");
}

void TracedFiles::opened(std::string_view path, uint64_t pid, const StraceResult& result,
                         Reading& reading) {
  // The loader tries many folders, and programs several names, for one library.
  const bool node = is_node(path);
  const std::string_view name = node ? path : traced_file_name(path);
  const std::string_view key = node ? path : before(name, ".so");
  const bool loaded = std::ranges::find(loaded_, key) != loaded_.end();
  if (!result.value) {
    if (result.error.empty() || loaded || failures_.size() == kMostTracedFiles ||
        std::ranges::find(failures_, key, &Failure::key) != failures_.end()) {
      return;
    }
    failures_.push_back({std::string(key), std::string(name), std::string(result.error),
                         reading.save(result.error)});
    return;
  }
  std::erase_if(failures_, [&](const Failure& failure) { return failure.key == key; });
  if (!node) {
    if (!loaded) loaded_.emplace_back(key);
    return;
  }
  std::erase_if(descriptors_, [&](const Descriptor& old) { return old.number == *result.value; });
  if (descriptors_.size() == kMostTracedFiles) descriptors_.erase(descriptors_.begin());
  descriptors_.push_back({*result.value, pid, std::string(path)});
}

void TracedFiles::looked_for(std::string_view node, const StraceResult& result, Reading& reading) {
  if (result.error == "ENOENT") opened(node, 0, result, reading);
  if (!result.value) return;
  std::erase_if(failures_, [&](const Failure& failure) {
    return failure.key == node && failure.error == "ENOENT";
  });
}

void TracedFiles::closed(uint64_t number, uint64_t pid) {
  const auto found = std::ranges::find(descriptors_, number, &Descriptor::number);
  if (found == descriptors_.end()) return;
  // Another pid may be a thread, or a forked child with a table of its own: we no longer know.
  if (found->pid == pid) {
    found->path.clear();
  } else {
    descriptors_.erase(found);
  }
}

const TracedFiles::Descriptor* TracedFiles::find(uint64_t number) const {
  const auto found = std::ranges::find(descriptors_, number, &Descriptor::number);
  return found == descriptors_.end() ? nullptr : &*found;
}

void TracedFiles::state_failures(bool program_ended, Reading& reading) {
  for (const Failure& failure : failures_) {
    reading.emit(failure.line, "device_open_failed",
                 {{"path", failure.path},
                  {"errno", failure.error},
                  {"what", is_node(failure.path) ? "node" : "library"},
                  {"ended", yes_or_no(program_ended)}});
  }
  failures_.clear();
}

}  // namespace gputriage
