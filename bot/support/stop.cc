#include "bot/support/stop.h"

#include <condition_variable>
#include <csignal>
#include <mutex>

namespace gputriage::bot {
namespace {

struct StopState {
  std::mutex mutex;
  std::condition_variable changed;
  bool requested = false;
};

StopState& stop_state() {
  static StopState state;
  return state;
}

}  // namespace

void request_stop() {
  const std::lock_guard lock(stop_state().mutex);
  stop_state().requested = true;
  stop_state().changed.notify_all();
}

bool stop_requested() {
  const std::lock_guard lock(stop_state().mutex);
  return stop_state().requested;
}

void pause_for(Duration duration) {
  StopState& state = stop_state();
  std::unique_lock lock(state.mutex);
  if (state.changed.wait_for(lock, duration, [&] { return state.requested; })) throw Stopped();
}

void wait_for_stop() {
  StopState& state = stop_state();
  std::unique_lock lock(state.mutex);
  state.changed.wait(lock, [&] { return state.requested; });
}

StopOnSignal::StopOnSignal() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  waiter_ = std::thread([signals] {
    int received = 0;
    sigwait(&signals, &received);
    request_stop();
  });
}

StopOnSignal::~StopOnSignal() {
  pthread_kill(waiter_.native_handle(), SIGINT);
  waiter_.join();
}

}  // namespace gputriage::bot
