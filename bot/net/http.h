// One HTTP exchange, within limits. It follows no redirect and repeats nothing.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "bot/net/url.h"
#include "bot/support/time.h"

namespace gputriage::bot {

struct HttpRequest {
  std::string method = "GET";
  Url url;
  std::vector<std::string> headers;  // "Name: value"
  std::string body;
  Duration time_limit{};
  uint64_t byte_limit = 0;  // of the answer
};

struct HttpResponse {
  int status = 0;       // 0: no complete answer
  std::string failure;  // why not
  bool too_large = false;
  bool sent = false;                           // the server may have acted on the request
  std::map<std::string, std::string> headers;  // by their names in lower case
  std::string body;

  std::string header(const std::string& name) const;
};

// Call it once, before any thread starts.
void set_up_http();
// A stop ends a GET by throwing Stopped; a write is left to finish.
HttpResponse exchange(const HttpRequest& request);

}  // namespace gputriage::bot
