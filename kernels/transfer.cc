#include "transfer.h"

#include <cstring>

namespace probe {
namespace {

constexpr unsigned kBlockThreads = 256;

constexpr unsigned blocks_for(unsigned count, unsigned each) { return (count + each - 1) / each; }

// One transfer of one size: prepared, timed and checked.
class Round {
 public:
  Round(Session& session, const Transfer& transfer, Shape shape, Result& result)
      : session_(session),
        driver_(session.driver),
        transfer_(transfer),
        shape_(shape),
        checked_bytes_(shape.bytes() + kMarginWords * sizeof(Word)),
        tag_(make_tag(session.run, transfer.from.number, transfer.to.number, ++session.transfers)),
        result_(result),
        call_(session.driver, result) {}

  // Returns the seconds that the transfer took.
  double run() {
    prepare();
    call_(driver_.set_context, transfer_.runner.context);
    call_.start_clock(main_call());
    move();
    call_(driver_.synchronize);
    const double seconds = call_.stop_clock();
    verify();
    return seconds;
  }

 private:
  void prepare() {
    if (transfer_.route != Route::kFill) {
      for (unsigned position = 0; position < shape_.words(); ++position) {
        session_.outgoing[position] = pattern_word(tag_, position);
      }
    }
    if (transfer_.route != Route::kFill && transfer_.route != Route::kUpload) {
      call_(driver_.set_context, transfer_.from.context);
      call_(driver_.upload, transfer_.from.source, session_.outgoing, shape_.bytes());
      call_(driver_.synchronize);
    }
    // The host's copy must not be able to pass for data that never travelled.
    if (transfer_.route == Route::kStaged) memset(session_.outgoing, kPoisonByte, shape_.bytes());
    memset(session_.incoming, transfer_.route == Route::kDownload ? kPoisonByte : 0,
           checked_bytes_);
    call_(driver_.set_context, transfer_.to.context);
    call_(driver_.set_bytes, transfer_.to.destination, kPoisonByte, checked_bytes_);
    call_(driver_.synchronize);
  }

  const char* main_call() const {
    switch (transfer_.route) {
      case Route::kUpload:
        return driver_.upload.name;
      case Route::kDownload:
      case Route::kStaged:
        return driver_.download.name;
      case Route::kPeerCopy:
        return driver_.copy_peer.name;
      default:
        return driver_.launch.name;
    }
  }

  void move() {
    DevicePointer source = transfer_.from.source;
    DevicePointer destination = transfer_.to.destination;
    const size_t bytes = shape_.bytes();
    unsigned words = shape_.words();
    switch (transfer_.route) {
      case Route::kFill: {
        void* arguments[] = {&destination, &tag_, &words};
        launch_flat(transfer_.runner.fill, arguments);
        break;
      }
      case Route::kUpload:
        call_(driver_.upload, destination, session_.outgoing, bytes);
        break;
      case Route::kDownload:
        call_(driver_.download, session_.incoming, source, bytes);
        break;
      case Route::kStaged:
        call_(driver_.download, session_.outgoing, source, bytes);
        call_(driver_.set_context, transfer_.to.context);
        call_(driver_.upload, destination, session_.outgoing, bytes);
        break;
      case Route::kPeerCopy:
        call_(driver_.copy_peer, destination, transfer_.to.context, source, transfer_.from.context,
              bytes);
        break;
      case Route::kCopyKernel: {
        void* arguments[] = {&destination, &source, &words};
        launch_flat(transfer_.runner.copy, arguments);
        break;
      }
      case Route::kTransposeKernel: {
        void* arguments[] = {&destination, &source, &shape_.rows, &shape_.columns};
        call_(driver_.launch, transfer_.runner.transpose, blocks_for(shape_.columns, kTile),
              blocks_for(shape_.rows, kTile), 1U, kTile, kTileRows, 1U, 0U, nullptr, &arguments[0],
              nullptr);
        break;
      }
    }
  }

  void launch_flat(Kernel kernel, void** arguments) {
    call_(driver_.launch, kernel, blocks_for(shape_.words(), kBlockThreads), 1U, 1U, kBlockThreads,
          1U, 1U, 0U, nullptr, arguments, nullptr);
  }

  // The owner of the memory reads it back, so the path under test cannot hide its own fault.
  void verify() {
    if (transfer_.route != Route::kDownload) {
      call_(driver_.set_context, transfer_.to.context);
      call_(driver_.synchronize);
      call_(driver_.download, session_.incoming, transfer_.to.destination, checked_bytes_);
    }
    if (!result_.ok()) return;
    const Damage damage =
        find_damage(session_.incoming, shape_, tag_, transfer_.route == Route::kTransposeKernel);
    if (damage.total() == 0) return;
    result_.end("wrong-data",
                "%s: %u of %u words wrong, the first at byte %zu (%u zero, %u untouched, "
                "%u misplaced, %u stale, %u garbled, %u beyond the end)",
                transfer_.name, damage.total(), shape_.words(), damage.first_byte, damage.zero,
                damage.untouched, damage.misplaced, damage.stale, damage.garbled, damage.overrun);
  }

  Session& session_;
  const Driver& driver_;
  const Transfer& transfer_;
  Shape shape_;
  size_t checked_bytes_;
  Word tag_;
  Result& result_;
  Calls call_;
};

double best_seconds(Session& session, const Transfer& transfer, Shape shape, int rounds,
                    Result& result) {
  double best = 0;
  for (int round = 0; round < rounds && result.ok(); ++round) {
    const double seconds = Round(session, transfer, shape, result).run();
    if (round == 0 || seconds < best) best = seconds;
  }
  return best;
}

}  // namespace

double exercise(Session& session, const Transfer& transfer, Result& result) {
  const double latency = best_seconds(session, transfer, kSmall, 8, result);
  best_seconds(session, transfer, kRagged, 1, result);
  const double seconds = best_seconds(session, transfer, kLarge, 2, result);
  if (!result.ok()) return 0;
  const double speed = static_cast<double>(kLarge.bytes()) / seconds / 1e9;
  result.add("%s %.2f GB/s, %.1f us", transfer.name, speed, latency * 1e6);
  return speed;
}

}  // namespace probe
