#include "scan/sequels.h"

namespace gputriage {
namespace {

void append_words(std::string& joined, std::string_view text) {
  constexpr size_t kLongestPiece = 8192;
  for (const std::string_view word : split_words(text.substr(0, kLongestPiece))) {
    if (!joined.empty()) joined += ' ';
    joined += word;
  }
}

}  // namespace

void Sequels::begin(const Line& line, SavedLine saved, const PatternMatch& match,
                    std::span<const FieldView> fields) {
  constexpr uint64_t kPatience = 64;
  Message& message = waiting_.emplace_back(std::move(saved), std::string(line.host), match);
  for (const FieldView& field : fields) message.fields.emplace_back(field.name, field.value);
  append_words(message.joined, line.body());
  message.lines_left = rules_.rules.patterns[match.pattern].lines;
  message.patience = kPatience;
  if (message.lines_left > 0) return;
  conclude(message);
  waiting_.pop_back();
}

void Sequels::add(const Line& line) {
  std::string_view body = line.body();
  consume(body, "NVRM:");
  std::erase_if(waiting_, [&](Message& message) {
    const bool same_writer = (line.host.empty() || line.host == message.host) &&
                             (line.rank.empty() || line.rank == message.first.rank);
    if (same_writer) append_words(message.joined, body);
    if (--(same_writer ? message.lines_left : message.patience) > 0) return false;
    conclude(message);
    return true;
  });
}

void Sequels::finish() {
  for (const Message& message : waiting_) conclude(message);
  waiting_.clear();
}

void Sequels::conclude(const Message& message) {
  std::vector<FieldView> fields;
  fields.reserve(message.fields.size());
  for (const auto& [name, value] : message.fields) fields.push_back({name, value});
  if (rules_.matcher.match_sequel(message.match.pattern, message.joined, fields)) {
    complete_(message.first, message.match, fields);
  }
}

}  // namespace gputriage
