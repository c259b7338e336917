#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gputriage {

// The same headings, paragraphs and tables for a terminal or as Markdown. All that it is given is
// plain text.
class Page {
 public:
  enum class Medium { kText, kMarkdown };
  using Table = std::vector<std::vector<std::string>>;  // the first row names the columns

  explicit Page(Medium medium) : medium_(medium) {}

  void heading(std::string_view text);
  void paragraph(std::string_view text);
  void command(std::string_view text);
  // In a terminal, long cells wrap, and columns that don't fit go into a further table that
  // repeats the first.
  void table(const Table& rows);

  const std::string& text() const { return text_; }

 private:
  void add_block(std::string_view block);

  Medium medium_;
  std::string text_;
  bool after_heading_ = false;
};

}  // namespace gputriage
