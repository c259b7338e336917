// One place in the kernel's code, as its traces print it.
#pragma once

#include <optional>
#include <string_view>

namespace gputriage {

struct KernelFrame {
  std::string_view function;
  std::string_view module;  // empty for the kernel itself
  std::string_view text;    // the part of the line that says this
  bool reliable = true;     // it has no "? " in front
  bool exact = true;        // it has an offset, so the line cannot be anything else

  // The first "function+0x1f/0x170 [module]" in `text`.
  static std::optional<KernelFrame> find(std::string_view text);
  // A line that holds a frame and nothing more. People strip the offsets, so a lone word passes.
  static std::optional<KernelFrame> parse(std::string_view line);
};

// The GPU driver's modules, also under the names that distributions gave them (nvidia_384_uvm).
bool is_nvidia_module(std::string_view module);

}  // namespace gputriage
