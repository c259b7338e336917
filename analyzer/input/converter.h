// A converter turns an encoding or a document into plain text as it streams by. It writes one line
// feed for each that it reads, so lines keep their numbers.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "input/sniff.h"

namespace gputriage {

class Converter {
 public:
  virtual ~Converter() = default;
  // Removes from the front of `input` what it has converted into `text`. What it leaves, such as
  // half a character, is offered again with more behind it. If `last`, it leaves nothing.
  virtual void convert(std::string_view& input, bool last, std::string& text) = 0;
};

// A converter that looks at whole lines.
class LineConverter : public Converter {
 public:
  void convert(std::string_view& input, bool last, std::string& text) final;

 protected:
  // `line` lacks its line feed and the carriage return before it.
  virtual void convert_line(std::string_view line, std::string& text) = 0;
  // Writes all that it has held back.
  virtual void flush(std::string& text) = 0;

 private:
  bool in_long_line_ = false;
};

// Stands for `count` lines that were joined to an earlier one.
void append_fillers(size_t count, std::string& text);
// Ends a line to which rows of these lengths were joined. They let a quote be the row as it stands
// in the file.
void end_joined_line(std::span<const size_t> lengths, std::string& text);

// Each of these gives nothing if `head`, the start of the text, is not of its kind.
std::unique_ptr<Converter> decode_wide(Encoding encoding);
std::unique_ptr<Converter> convert_carriage_returns(std::string_view head);
std::unique_ptr<Converter> convert_rtf(std::string_view head);
std::unique_ptr<Converter> convert_html(std::string_view head);
std::unique_ptr<Converter> convert_notebook(std::string_view head);
std::unique_ptr<Converter> convert_journal_records(std::string_view head);
std::unique_ptr<Converter> unwrap_lines(std::string_view head);

}  // namespace gputriage
