#include "readers/live_log_reader.h"

namespace gputriage {
namespace {

Era era_of_collected_part(std::string_view words) {
  if (words.starts_with("earlier boot")) return Era::kEarlierBoot;
  return words.starts_with("history") ? Era::kHistory : Era::kPresent;
}

class LiveLogReader : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    std::string_view body = line.body();
    if (consume(body, "collect/1 section: ")) {
      reading.saw_format("gputriage collect");
      reading.begin_section(before(body, " ("), era_of_collected_part(after(body, " (")));
    } else if (consume(body, "probe/1 ")) {
      reading.saw_format("gputriage probe");
      // The kernel's lines of one step form a section named as that step, up to our next line.
      const bool quoting = consume(body, "kernel log during ");
      if (quoting || in_quote_) reading.begin_section(quoting ? body : "probe", Era::kPresent);
      in_quote_ = quoting;
    }
    return Want::kWakeWords;
  }

 private:
  bool in_quote_ = false;
};

}  // namespace

ReaderKind live_log_reader() {
  return {.name = "live log",
          .wake_words = {"collect/1 section: ", "probe/1 "},
          .make = make_reader<LiveLogReader>,
          .serves = Serves::kStream};
}

}  // namespace gputriage
