// ACS control words as setpci prints them. Four digits mean nothing by themselves, so they count
// only after a command that reads that register.
#include "readers/inventory/inventory_readers.h"
#include "readers/inventory/words.h"

namespace gputriage {
namespace {

constexpr uint64_t kAcsRedirectBits = 0x04 | 0x08;  // requests and completions

// f2a is where PLX switches keep the word.
bool reads_acs_word(std::string_view command) {
  const std::string lower = lower_case(command);
  for (const std::string_view name : {"ecap_acs+0x6.w", "ecap_acs+6.w", "ecap_acs+06.w", "f2a.w"}) {
    if (contains(lower, name)) return !after(lower, name).starts_with('=');
  }
  return false;
}

std::string_view first_listed_address(const std::vector<std::string_view>& words) {
  for (std::string_view word : words) {
    if (word.ends_with(':')) word.remove_suffix(1);
    if (listed_address(word)) return word;
  }
  return {};
}

class SetpciReader : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    const std::string_view body = line.body();
    const std::vector<std::string_view> words = split_words(body);
    if (contains(body, "setpci ")) {
      patience_ = reads_acs_word(body) ? kLongestGap : 0;
      device_ = contains(body, "for ") ? "" : first_listed_address(words);
    } else if (const bool verbose = contains(body, "(ecap 000d @") && contains(body, " = ");
               (patience_ > 0 || verbose) && read_word(words, reading)) {
      patience_ = kLongestGap;
    } else if (patience_ > 0) {
      --patience_;
    }
    return patience_ > 0 ? Want::kNextLine : Want::kWakeWords;
  }

 private:
  static constexpr int kLongestGap = 4;  // sudo's prompt, the end of a loop, a code fence

  // "001d", "03:08.0 001d" or "0000:03:08.0 @f2a = 001d".
  bool read_word(const std::vector<std::string_view>& words, Reading& reading) {
    if (words.empty() || words.back().size() != 4) return false;
    const std::string_view named = first_listed_address(words);
    const auto bits = parse_hex(words.back());
    if (!bits || (words.size() > 1 && named.empty())) return false;
    if (*bits > 0x1fff) return true;  // ffff: the device did not answer
    reading.saw_format("setpci");
    reading.emit("acs",
                 {{"device", named.empty() ? device_ : named},
                  {"redirects", yes_or_no((*bits & kAcsRedirectBits) != 0)}},
                 words.back());
    device_.clear();
    return true;
  }

  std::string device_;
  int patience_ = 0;
};

}  // namespace

ReaderKind setpci_reader() {
  return {"setpci", {"setpci ", "(ecap 000d @"}, make_reader<SetpciReader>};
}

}  // namespace gputriage
