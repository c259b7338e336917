// The request to stop, which every wait in the process heeds.
#pragma once

#include <thread>

#include "bot/support/time.h"

namespace gputriage::bot {

// Unwinds work that was under way. It is no error, so handlers of std::exception let it pass.
struct Stopped {};

bool stop_requested();
// Throws Stopped as soon as a stop is requested.
void pause_for(Duration duration);

// While it lives, SIGINT and SIGTERM request a stop. Make it before any other thread.
class StopOnSignal {
 public:
  StopOnSignal();
  StopOnSignal(const StopOnSignal&) = delete;
  StopOnSignal& operator=(const StopOnSignal&) = delete;
  ~StopOnSignal();

 private:
  std::thread waiter_;
};

void request_stop();
void wait_for_stop();

}  // namespace gputriage::bot
