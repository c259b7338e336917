// The HTTP side of the server: POST /webhook and GET /healthz.
#pragma once

#include <memory>

#include "bot/trackers/webhook.h"

namespace gputriage::bot {

struct HttpReply {
  int status = 200;
  std::string json;
};

struct Routes {
  std::function<HttpReply(const Delivery&)> webhook;
  std::function<HttpReply()> health;
};

// Serves in threads of its own while it lives.
class Listener {
 public:
  // `address` is HOST:PORT, where port 0 asks for a free one. Throws UserError.
  Listener(const std::string& address, const Routes& routes);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  const std::string& address() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gputriage::bot
