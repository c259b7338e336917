// The kernel's command line, from its boot messages, /proc/cmdline or GRUB's settings.
#include <algorithm>
#include <array>

#include "readers/kernel/kernel_log.h"

namespace gputriage {
namespace {

// Every machine has these, and they say nothing of a GPU.
constexpr std::array<std::string_view, 14> kRoutineBootOptions{
    "BOOT_IMAGE", "root",   "rootflags", "rootfstype", "ro",     "rw",         "initrd",
    "quiet",      "splash", "rhgb",      "console",    "resume", "vt.handoff", "loglevel"};

void state_boot_options(std::string_view kind, std::string_view options, Reading& reading) {
  constexpr size_t kMostOptions = 256;
  size_t stated = 0;
  for (const std::string_view option : split_words(options)) {
    if (option == "--") return;  // the rest is for init
    const std::string_view name = before(option, "=");
    if (std::ranges::find(kRoutineBootOptions, name) != kRoutineBootOptions.end()) continue;
    const std::string canonical = replace_all(name, "-", "_");
    for (const std::string_view value : split(after(option, "="), ',')) {
      if (++stated > kMostOptions) return;
      reading.emit(kind, {{"name", canonical}, {"value", replace_all(value, "\"", "")}}, option);
    }
  }
}

// Other programs print a "Command line:" too, and GRUB's "linux" lines also hold a root=.
std::string_view running_boot_options(const Line& line) {
  std::string_view text = line.body();
  if (consume(text, "Kernel command line: ")) return text;
  const bool labelled = consume(text, "Command line: ");
  if (labelled && line.kernel) return text;
  const bool starts_like_options = contains(before(text, " "), "=");
  const bool names_the_system = text.starts_with("BOOT_IMAGE=") || text.starts_with("root=") ||
                                text.starts_with("initrd=") || contains(text, " root=");
  return starts_like_options && names_the_system && !text.starts_with("GRUB_") &&
                 contains(text, " ")
             ? text
             : std::string_view();
}

class BootOptionsReader final : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    if (line.body().starts_with("GRUB_CMDLINE_LINUX")) {
      const std::string_view quoted = after(line.body(), "=");
      if (quoted.starts_with("\"") || quoted.starts_with("'")) {
        state_boot_options("grub_option", before(quoted.substr(1), quoted.substr(0, 1)), reading);
      }
      return Want::kWakeWords;
    }
    const std::string_view options = running_boot_options(line);
    if (options.empty()) return Want::kWakeWords;
    reading.emit("boot_options", {{"text", options}});
    state_boot_options("boot_option", options, reading);
    return Want::kWakeWords;
  }
};

}  // namespace

ReaderKind boot_options_reader() {
  return {"boot-options",
          {"Command line: ", "Kernel command line: ", "BOOT_IMAGE=", "root=UUID=", "root=PARTUUID=",
           "root=LABEL=", "root=/dev/", "root=ZFS=", "GRUB_CMDLINE_LINUX"},
          make_reader<BootOptionsReader>};
}

}  // namespace gputriage
