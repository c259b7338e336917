// Untrusted text in Markdown. Trackers act on mentions, references and quick actions even after a
// backslash, but never inside code, so whatever could act is set as code. Long text is cut.
#pragma once

#include <string>
#include <string_view>

namespace gputriage::markdown {

// A sentence in which every word that is not plainly a word is a code span.
std::string prose(std::string_view text);
std::string code_span(std::string_view text);
// `label` is Markdown. It stands alone unless `address` is an HTTP or HTTPS URL.
std::string link(std::string_view label, std::string_view address);
// A fenced block. A line that could act as a quick action or a workflow command gets a prompt.
std::string code_block(std::string_view language, std::string_view text);
// At most `limit` bytes of `text` that include the byte `focus`, with an ellipsis at each cut.
std::string excerpt(std::string_view text, size_t limit, size_t focus = 0);

}  // namespace gputriage::markdown
