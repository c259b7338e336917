// The hidden first line of each of the bot's comments: all that it remembers. Anyone can paste a
// marker, so one counts only in a comment by the bot's own account.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gputriage::bot {

inline constexpr std::string_view kMarkerStart = "<!-- gputriage:";
inline constexpr std::string_view kEndMarker = "<!-- /gputriage -->";
inline constexpr uint64_t kMarkerFormat = 1;

struct Marker {
  uint64_t format = kMarkerFormat;
  bool reply = false;   // the short reply that points to an answer
  uint64_t person = 0;  // whose posts are answered
  std::string cause;    // of the first diagnosis
  bool withdrawn = false;
  uint64_t digest = 0;  // of the text, which a tracker may tidy and a maintainer may edit

  static std::optional<Marker> of(std::string_view comment);
  // The whole comment: this marker, `text` and the end marker.
  std::string around(std::string_view text) const;
};

}  // namespace gputriage::bot
