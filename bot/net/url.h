#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gputriage::bot {

// An HTTP or HTTPS address, parsed by the library that will fetch it, so the two cannot disagree.
struct Url {
  std::string origin;  // "https://host", with the port unless it is the scheme's own
  std::string host;
  std::string path;  // still percent-encoded; starts with '/'
  std::string query;

  // Nothing for another scheme, or an address with a user or password. `base` resolves a relative
  // address.
  static std::optional<Url> parse(std::string_view text, std::string_view base = {});

  std::string text() const { return origin + path + (query.empty() ? "" : "?" + query); }
  bool is_loopback() const;
};

// Leaves only letters, digits and "-._~" as they are.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

}  // namespace gputriage::bot
