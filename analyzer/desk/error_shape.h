#pragma once

#include <string>
#include <string_view>

namespace gputriage {

// What a line has in common with the same error elsewhere: its message, with addresses, paths and
// numbers masked. The number of an error stays, since another number is another error.
std::string error_shape(std::string_view line);

}  // namespace gputriage
