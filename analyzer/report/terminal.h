// Text for a terminal: wrapped to its width, with colour where that is wanted.
#pragma once

#include <string>
#include <string_view>

namespace gputriage {

struct TerminalStyle {
  size_t width = 100;
  bool colour = false;
};

enum class Ink { kPlain, kStrong, kFaint, kAlarm, kCaution, kCommand };

class Terminal {
 public:
  explicit Terminal(TerminalStyle style);

  size_t width() const { return style_.width; }
  // `text` is made printable, so only this class can send an escape sequence.
  std::string inked(std::string_view text, Ink ink) const;

  // Wraps `text` after `label`; the further lines are indented by the label's width, or by `hang`.
  void paragraph(std::string_view label, std::string_view text, Ink ink = Ink::kPlain,
                 Ink label_ink = Ink::kPlain, size_t hang = std::string::npos);
  // Never wrapped, so that it can be copied.
  void command(size_t indent, std::string_view text);
  // Pieces that inked() returned.
  void line(std::string_view inked_text) { out_.append(inked_text).append("\n"); }
  void blank_line();

  std::string take() { return std::move(out_); }

 private:
  TerminalStyle style_;
  std::string out_;
};

}  // namespace gputriage
