// A YAML document as a plain tree that knows its places. Each accessor throws a Mistake at the
// node if it has another shape.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/mistake.h"

namespace gputriage {

class Yaml {
 public:
  static Yaml parse(const std::string& text, uint32_t file);

  bool is_map() const { return shape_ == Shape::kMap; }
  bool is_list() const { return shape_ == Shape::kList; }
  bool is_null() const { return shape_ == Shape::kNull; }
  Place place() const { return place_; }
  // Of a map's entry.
  const std::string& key() const { return key_; }
  Place key_place() const { return key_place_; }

  const std::string& text() const;
  bool boolean() const;
  double number(double least, double most) const;
  // The position of the text among `choices`.
  size_t choice(std::initializer_list<std::string_view> choices) const;
  // The items of a list; anything else counts as a list of itself.
  std::span<const Yaml> items() const;
  Strings texts() const;
  std::span<const Yaml> entries() const;

  // For a map:
  void allow_only(std::initializer_list<std::string_view> keys) const;
  const Yaml* find(std::string_view key) const;
  const Yaml& required(std::string_view key) const;
  std::string text_at(std::string_view key) const;  // these four are empty for a missing key
  bool boolean_at(std::string_view key) const;
  Strings texts_at(std::string_view key) const;
  std::span<const Yaml> items_at(std::string_view key) const;

  [[noreturn]] void fail(std::string message) const { throw Mistake(place_, std::move(message)); }

 private:
  friend class YamlBuilder;
  enum class Shape { kNull, kText, kList, kMap };

  Shape shape_ = Shape::kNull;
  std::string text_;
  std::vector<Yaml> children_;
  std::string key_;
  Place place_;
  Place key_place_;
};

}  // namespace gputriage
