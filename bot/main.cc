#include <sys/prctl.h>

#include <csignal>

#include "bot/commands.h"
#include "bot/net/http.h"

int main(int argc, char** argv) {
  // The token is then in no core file, and the analysis child cannot read it through /proc.
  prctl(PR_SET_DUMPABLE, 0);
  std::signal(SIGPIPE, SIG_IGN);
  gputriage::bot::set_up_http();
  gputriage::Command program = gputriage::bot::bot_command();
  program.name = "gputriage bot";
  return gputriage::run_command(program, {argv + 1, argv + argc});
}
