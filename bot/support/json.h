// JSON from a tracker, where any field may be missing, null or of another type.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gputriage::bot {

// Asking for what is not there gives an empty value.
class Json {
 public:
  Json() = default;
  static std::optional<Json> parse(std::string_view text);

  Json operator[](std::string_view key) const;
  bool present() const;
  bool is_list() const;
  std::vector<Json> items() const;
  std::string text() const;
  uint64_t number() const;
  bool is_true() const;

 private:
  explicit Json(std::shared_ptr<const nlohmann::json> value) : value_(std::move(value)) {}

  std::shared_ptr<const nlohmann::json> value_;
};

// The text as a JSON string, with its quotes.
std::string json_string(std::string_view text);
// An object with one field.
std::string json_field(std::string_view name, std::string_view text);

}  // namespace gputriage::bot
