// gputriage-probe-worker: the only program of gputriage that loads the driver. It does one step
// for each line on standard input, and answers with a `result` line:
//
//   driver | context SITE ORDINAL | kernel SITE | host-transfer SITE | cleanup
//   staged-copy FROM TO | peer-enable FROM TO | peer-copy FROM TO | peer-kernel FROM TO
//
// It has no guard of its own: `gputriage probe` is the guard. It needs only libc, so that one
// build runs on the old systems where the bugs are; hence no exceptions and no containers.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "stages.h"

namespace probe {
namespace {

constexpr int kProtocol = 1;

struct PairStage {
  const char* name;
  void (*run)(Session&, Site&, Site&, Result&);
};

constexpr PairStage kPairStages[] = {{"staged-copy", copy_through_host},
                                     {"peer-enable", enable_peer},
                                     {"peer-copy", copy_to_peer},
                                     {"peer-kernel", run_peer_kernels}};

Site* ready_site(Session& session, unsigned number) {
  const bool ready = number < kMaxSites && session.sites[number].destination != 0;
  return ready ? &session.sites[number] : nullptr;
}

// False if the request is unknown, or comes before the steps that it builds on.
bool serve(Session& session, const char* request, Result& result) {
  char stage[32] = "";
  unsigned first = kMaxSites;
  unsigned second = kMaxSites;
  if (sscanf(request, "%31s %u %u", stage, &first, &second) < 1) return false;
  const auto is = [&](const char* name) { return strcmp(stage, name) == 0; };
  Site* from = ready_site(session, first);
  Site* to = ready_site(session, second);

  if (is("driver")) {
    start_driver(session, result);
  } else if (is("cleanup")) {
    destroy_contexts(session, result);
  } else if (is("context") && session.started && first < kMaxSites && from == nullptr) {
    session.sites[first].number = first;
    create_context(session, session.sites[first], static_cast<int>(second), result);
  } else if (is("kernel") && from != nullptr) {
    run_kernels(session, *from, result);
  } else if (is("host-transfer") && from != nullptr) {
    transfer_with_host(session, *from, result);
  } else {
    for (const PairStage& pair_stage : kPairStages) {
      if (!is(pair_stage.name) || from == nullptr || to == nullptr || from == to) continue;
      pair_stage.run(session, *from, *to, result);
      return true;
    }
    return false;
  }
  return true;
}

}  // namespace
}  // namespace probe

int main(int argc, char** argv) {
  static probe::Session session;
  static probe::Word pageable[2][probe::kBufferBytes / sizeof(probe::Word)];
  session.portable_only = argc == 2 && strcmp(argv[1], "--portable-ptx") == 0;
  if ((argc > 1 && !session.portable_only) || isatty(STDIN_FILENO) != 0) {
    fputs("This is a part of gputriage. Run 'gputriage probe', which guards it.\n", stderr);
    return 2;
  }
  setenv("CUDA_CACHE_DISABLE", "1", 1);  // or the compiled PTX would stay in the user's home
  session.run = static_cast<unsigned>(time(nullptr)) * 31 + static_cast<unsigned>(getpid());
  session.outgoing = pageable[0];
  session.incoming = pageable[1];

  probe::say("worker %d", probe::kProtocol);
  char request[128];
  while (fgets(request, sizeof request, stdin) != nullptr) {
    probe::Result result;
    if (!probe::serve(session, request, result)) {
      result.end("not-run", "the worker cannot do this step now");
    }
    result.send();
  }
  return 0;
}
