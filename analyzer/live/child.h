// Work that may never return is done in a child process, which can be abandoned. A thread would
// not do: one that is stuck in the kernel keeps the whole program from exiting.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "live/descriptor.h"

namespace gputriage {

using Seconds = std::chrono::duration<double>;

class Stopwatch {
 public:
  Seconds elapsed() const { return std::chrono::steady_clock::now() - started_; }

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

// The child shares no file and no terminal with us: its three standard streams are one socket. So
// one that cannot die holds up no pipeline. It is killed when we die, however that happens.
class Child {
 public:
  enum class Heard { kLine, kEnd, kNothing };

  explicit Child(const std::function<void()>& work);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  void send(std::string_view line);
  // Ends the child's input.
  void hang_up();
  // kNothing: the time is up, or a signal has interrupted the program.
  Heard read_line(std::string& line, Seconds patience);
  // The status as waitpid gives it; nothing if the child outlasts our patience.
  std::optional<int> wait(Seconds patience);
  // Signals the child and all that it started.
  void kill(int signal = SIGKILL);

 private:
  pid_t pid_ = 0;
  Descriptor socket_;
  std::string unread_;
  bool ended_ = false;
  bool signalled_ = false;
  std::optional<int> status_;
};

// For a Child: becomes the program that `command` names, or exits with kNoSuchProgram.
constexpr int kNoSuchProgram = 127;
[[noreturn]] void become(const std::vector<std::string>& command);
// For a Child: writes to the parent at once, so that it is kept if the next read hangs.
void tell_parent(std::string_view text);

struct Capture {
  std::string text;
  bool finished = false;  // if not, `text` is what came in time
  int exit_code = 0;

  bool succeeded() const { return finished && exit_code == 0; }
};

Capture capture(const std::function<void()>& work, Seconds patience);
Capture capture_program(const std::vector<std::string>& command, Seconds patience);

}  // namespace gputriage
