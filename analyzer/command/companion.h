#pragma once

#include <string>
#include <string_view>

namespace gputriage {

// The path of another of the project's programs: beside this one, as in a build or a tarball, or
// across bin/ and libexec/gputriage/, as installed. Throws UserError if it is in neither place.
std::string companion_program(std::string_view name);

}  // namespace gputriage
