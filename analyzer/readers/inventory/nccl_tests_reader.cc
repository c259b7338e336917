// all_reduce_perf and its siblings: which GPUs took part, and whether a result ever followed.
#include "readers/inventory/inventory_readers.h"
#include "readers/inventory/words.h"

namespace gputriage {
namespace {

class NcclTestsReader : public Reader {
 public:
  Want read(const Line& line, Reading& reading) override {
    const std::string_view body = line.body();
    if (contains(body, "Rank ") && contains(body, " device ") && contains(body, "] ")) {
      read_rank(body, reading);
    } else if (contains(body, "algbw") && contains(body, "busbw")) {
      reading.saw_format("nccl-tests");
      silent_since_ = reading.save();
      patience_ = kLongestWait;
    } else if (patience_ > 0) {
      --patience_;
      if (patience_ == 0 || is_outcome(body)) {
        silent_since_.reset();
        patience_ = 0;
      }
    }
    return patience_ > 0 ? Want::kNextLine : Want::kWakeWords;
  }

  void finish(Reading& reading) override {
    if (silent_since_) {
      reading.emit(*silent_since_, "collective_test_silent",
                   {{"ranks", ranks_ > 0 ? std::to_string(ranks_) : ""},
                    {"hosts", several_hosts_ ? "several" : "one"}});
    }
    *this = NcclTestsReader();
  }

 private:
  static constexpr int kLongestWait = 4000;  // NCCL's own log lines come between

  // "#  Rank  0 Group  0 Pid  4242 on  node7 device  0 [0x1a] NVIDIA A40"
  void read_rank(std::string_view body, Reading& reading) {
    const std::string_view rank = digits_after(body, "Rank ");
    const std::string_view index = digits_after(body, " device ");
    const std::string_view place = after(after(body, " device "), " [");
    if (rank.empty() || index.empty() || !place.starts_with('0')) return;
    if (rank == "0") finish(reading);
    const std::string_view host = trim(before(after(body, " on "), " device "));
    several_hosts_ = several_hosts_ || (ranks_ > 0 && host != host_);
    host_ = host;
    ++ranks_;
    const std::string_view name = trim(after(place, "] "));
    reading.emit("gpu", {{"index", index}, {"name", name}, {"source", "program"}}, name);
  }

  // A row of timings, the summary, or a failure that speaks for itself.
  static bool is_outcome(std::string_view body) {
    if (holds_one_of(body, {"failure", "WARN", "rror", "Out of bounds", "bus bandwidth", "..."})) {
      return true;
    }
    const std::vector<std::string_view> words = split_words(body);
    return std::count_if(words.begin(), words.end(),
                         [](auto word) { return contains(word, ".") && parse_decimal(word); }) >= 2;
  }

  std::optional<SavedLine> silent_since_;
  std::string host_;
  size_t ranks_ = 0;
  bool several_hosts_ = false;
  int patience_ = 0;
};

}  // namespace

ReaderKind nccl_tests_reader() {
  return {
      "nccl-tests", {" device  ", " uses device", " Pid ", "busbw"}, make_reader<NcclTestsReader>};
}

}  // namespace gputriage
