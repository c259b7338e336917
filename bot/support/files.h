#pragma once

#include <unistd.h>

#include <string>

namespace gputriage::bot {

// Throws UserError, naming the file and the cause.
std::string read_whole_file(const std::string& path);

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int get() const { return number_; }

 private:
  int number_;
};

// A private folder that is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }
  // `name` is relative to the folder, and may name folders that do not exist yet.
  void write(const std::string& name, std::string_view content) const;

 private:
  std::string path_;
};

}  // namespace gputriage::bot
