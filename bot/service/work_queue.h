// The issues that wait for a visit. Each is in the queue once, and in one worker's hands at most.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <set>

#include "bot/trackers/issue.h"

namespace gputriage::bot {

class WorkQueue {
 public:
  explicit WorkQueue(size_t capacity) : capacity_(capacity) {}

  // For a delivery: goes ahead of a sweep's issues. False if the queue is full.
  bool offer(const IssueRef& ref);
  // For a sweep: waits until the queue is less than half full, which leaves room for deliveries.
  void add_when_idle(const IssueRef& ref);
  // Waits for an issue; nothing once the queue is closed. Call done() after the visit.
  std::optional<IssueRef> take();
  void done(const IssueRef& ref);
  void close();
  size_t size() const;

 private:
  size_t waiting() const { return delivered_.size() + swept_.size(); }

  const size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<IssueRef> delivered_;
  std::deque<IssueRef> swept_;
  std::set<IssueRef> in_hand_;
  bool closed_ = false;
};

}  // namespace gputriage::bot
