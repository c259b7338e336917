#pragma once

#include <memory>
#include <string>
#include <vector>

#include "input/converter.h"
#include "input/source.h"

namespace gputriage {

// The text in a stream that is not packed: it finds the encoding and the kind of document, and
// stacks their converters. Plain text passes through none.
class TextStream : public ByteStream {
 public:
  explicit TextStream(Lookahead& bytes);

  // What the stream holds if that is not text. It is not to be read then.
  BinaryKind binary() const { return binary_; }
  // What was converted: "utf-16", "rtf", ...
  const std::vector<std::string>& formats() const { return formats_; }
  size_t read(std::span<char> buffer) override { return top_->read(buffer); }

 private:
  bool stack(std::unique_ptr<Converter> converter, std::string_view format);
  void skip_leading_nuls();

  std::vector<std::unique_ptr<Source>> stages_;
  Lookahead* top_;
  BinaryKind binary_;
  std::vector<std::string> formats_;
};

}  // namespace gputriage
