// Each thread reads a block, scans it while it is still in that core's cache, and waits for its
// turn at the consumer. Reading and consuming are serial; scanning is not.
#include "scan/scan.h"

#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "model/format.h"
#include "scan/block_source.h"
#include "scan/consumer.h"

namespace gputriage {
namespace {

class TextScan {
 public:
  TextScan(ByteStream& text, const ScanRules& rules, const ScanOptions& options, FactStore& store,
           InputSummary& summary)
      : rules_(rules),
        options_(options),
        summary_(summary),
        source_(text, options.block_bytes, options.line_bytes),
        consumer_(rules, store, summary.file, options.context_lines, options.prefilter) {}

  void run() {
    {
      Lane lane(rules_, options_.prefilter);
      std::vector<std::jthread> helpers;
      // Most inputs are one block, and not worth a thread.
      step(lane, [&] {
        if (!source_.exhausted()) start_helpers(helpers);
      });
      while (step(lane)) {
      }
    }
    if (failure_) std::rethrow_exception(failure_);
    consumer_.finish(summary_);
    if (source_.cut_a_line()) {
      summary_.problem = format(
          "a line is longer than {} bytes and was read in pieces, which may have cut a message "
          "(--max-line)",
          options_.line_bytes);
    }
  }

 private:
  struct Lane {
    Lane(const ScanRules& rules, bool prefilter) : scanner(rules, prefilter) {}

    BlockScanner scanner;
    BlockBuffer buffer;
  };

  void start_helpers(std::vector<std::jthread>& helpers) {
    // In a text's first megabytes turns are uneven, as patterns are compiled and sections read
    // whole, and a spare thread fills the gaps. Later it would only be in the way.
    constexpr uint32_t kBlocksOfSpare = 48;
    const auto start = [&](uint32_t last_turn) {
      auto lane = std::make_unique<Lane>(rules_, options_.prefilter);
      helpers.emplace_back([this, last_turn, own = std::move(lane)] {
        while (turn_ <= last_turn && step(*own)) {
        }
      });
    };
    try {
      while (helpers.size() + 1 < options_.threads) start(UINT32_MAX);
      if (options_.spare_thread && !helpers.empty()) start(kBlocksOfSpare);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
  }

  // False at the end of the text.
  bool step(Lane& lane, const std::function<void()>& after_reading = {}) {
    uint32_t ticket = 0;
    uint64_t bytes_read = 0;
    std::exception_ptr failure;
    ScannedBlock* scanned = nullptr;
    std::unique_lock reading(source_mutex_);
    if (failed_ || source_.exhausted()) return false;
    ticket = next_ticket_++;
    try {
      const Block block = source_.next(lane.buffer);
      bytes_read = source_.bytes_read();
      if (after_reading) after_reading();
      reading.unlock();
      if (!block.text.empty()) scanned = &lane.scanner.scan(block.text, block.head);
    } catch (...) {
      failure = std::current_exception();
    }
    if (reading) reading.unlock();

    await_turn(ticket);
    try {
      if (failure) std::rethrow_exception(failure);
      if (scanned != nullptr && !failed_) consumer_.take(*scanned, lane.scanner);
      if (options_.progress) options_.progress(summary_.file, bytes_read);
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    ++turn_;
    turn_.notify_all();
    return true;
  }

  // A turn usually comes within a block's time, which is less than a sleep and a wake-up cost.
  void await_turn(uint32_t ticket) {
    constexpr int kSpins = 1000;
    for (int spin = 0; spin < kSpins && turn_ != ticket; ++spin) std::this_thread::yield();
    for (uint32_t turn = turn_; turn != ticket; turn = turn_) turn_.wait(turn);
  }

  const ScanRules& rules_;
  const ScanOptions& options_;
  InputSummary& summary_;
  std::mutex source_mutex_;
  BlockSource source_;
  uint32_t next_ticket_ = 0;
  std::atomic<uint32_t> turn_ = 0;
  Consumer consumer_;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void scan_text(ByteStream& text, const ScanRules& rules, const ScanOptions& options,
               FactStore& store, InputSummary& summary) {
  TextScan(text, rules, options, store, summary).run();
}

}  // namespace gputriage
