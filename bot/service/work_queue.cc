#include "bot/service/work_queue.h"

#include <algorithm>

namespace gputriage::bot {

bool WorkQueue::offer(const IssueRef& ref) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count(delivered_, ref) > 0) return true;
  std::erase(swept_, ref);
  if (waiting() >= capacity_) return false;
  delivered_.push_back(ref);
  changed_.notify_all();
  return true;
}

void WorkQueue::add_when_idle(const IssueRef& ref) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return closed_ || waiting() * 2 < capacity_; });
  if (closed_ || std::ranges::count(delivered_, ref) + std::ranges::count(swept_, ref) > 0) return;
  swept_.push_back(ref);
  changed_.notify_all();
}

std::optional<IssueRef> WorkQueue::take() {
  std::unique_lock lock(mutex_);
  for (; !closed_; changed_.wait(lock)) {
    for (std::deque<IssueRef>* line : {&delivered_, &swept_}) {
      const auto next =
          std::ranges::find_if(*line, [&](const IssueRef& ref) { return !in_hand_.contains(ref); });
      if (next == line->end()) continue;
      IssueRef ref = *next;
      line->erase(next);
      in_hand_.insert(ref);
      changed_.notify_all();
      return ref;
    }
  }
  return std::nullopt;
}

void WorkQueue::done(const IssueRef& ref) {
  const std::lock_guard lock(mutex_);
  in_hand_.erase(ref);
  changed_.notify_all();
}

void WorkQueue::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

size_t WorkQueue::size() const {
  const std::lock_guard lock(mutex_);
  return waiting() + in_hand_.size();
}

}  // namespace gputriage::bot
