// The guard around each step: the journal before it, the deadline and the kernel log during it,
// and after a hang the record of the threads and the end of the worker.
#pragma once

#include <optional>
#include <string>

#include "live/journal.h"
#include "live/kernel_log.h"
#include "live/probe_log.h"
#include "live/probe_request.h"
#include "live/survey.h"
#include "live/worker.h"

namespace gputriage {

class StepGuard {
 public:
  // Starts the worker, which does nothing until it is asked.
  StepGuard(const ProbeRequest& request, const Survey& survey, Journal& journal, ProbeLog& log);

  // `operands` follow the stage's name for the worker, and `where` follows it in the log.
  StepResult run(Stage stage, const std::string& operands, const std::string& where);

  // Why nothing more may run; empty while something may.
  const std::string& halted() const { return halted_; }
  const std::vector<VisibleGpu>& gpus() const { return worker_.gpus(); }
  pid_t worker_pid() { return worker_.process().pid(); }

 private:
  StepResult await_result(Stage stage, const std::string& step);
  std::optional<StepResult> await_exit(StepResult result, Seconds patience);
  // Returns what the kernel has said since the last call.
  std::string quote_kernel_log(const std::string& step, bool failed);
  std::string hazard_in(const std::string& kernel_log) const;
  // False if the worker will not die.
  bool end_worker();

  const ProbeRequest& request_;
  const Survey& survey_;
  Journal& journal_;
  ProbeLog& log_;
  KernelRing kernel_;
  Worker worker_;
  uint64_t worker_started_ = 0;
  std::string threads_;  // as sampled when a deadline passed
  std::string halted_;
};

}  // namespace gputriage
