#include "bot/support/json.h"

#include <nlohmann/json.hpp>

namespace gputriage::bot {

std::optional<Json> Json::parse(std::string_view text) {
  auto value = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  if (value->is_discarded()) return std::nullopt;
  return Json(std::move(value));
}

Json Json::operator[](std::string_view key) const {
  if (!value_) return {};
  const auto found = value_->find(key);
  return found == value_->end() ? Json() : Json({value_, &*found});
}

bool Json::present() const { return value_ && !value_->is_null(); }

bool Json::is_list() const { return value_ && value_->is_array(); }

std::vector<Json> Json::items() const {
  std::vector<Json> all;
  if (!is_list()) return all;
  for (const nlohmann::json& item : *value_) all.push_back(Json({value_, &item}));
  return all;
}

std::string Json::text() const {
  return value_ && value_->is_string() ? value_->get<std::string>() : "";
}

uint64_t Json::number() const {
  return value_ && value_->is_number_unsigned() ? value_->get<uint64_t>() : 0;
}

bool Json::is_true() const { return value_ && value_->is_boolean() && value_->get<bool>(); }

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_field(std::string_view name, std::string_view text) {
  return "{" + json_string(name) + ":" + json_string(text) + "}";
}

}  // namespace gputriage::bot
