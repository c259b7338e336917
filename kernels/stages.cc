#include "stages.h"

#include <initializer_list>

#include "images.h"
#include "occupancy.h"
#include "transfer.h"

namespace probe {
namespace {

void describe_gpu(const Driver& driver, int ordinal, Result& result) {
  Calls call(driver, result);
  int device = 0;
  int watchdog = 0;
  char address[32] = "";
  char name[128] = "";
  call(driver.device, &device, ordinal);
  call(driver.device_address, &address[0], int{sizeof address}, device);
  call(driver.device_name, &name[0], int{sizeof name}, device);
  call(driver.device_attribute, &watchdog, kAttributeKernelTimeout, device);
  if (!result.ok()) return;
  const Occupancy occupancy = occupancy_of(address);
  // Only a display server limits how long a kernel may run.
  const bool display = occupancy.display || watchdog != 0;
  say("gpu %d %s %s %d %d %s", ordinal, address, occupancy.uuid, occupancy.processes,
      display ? 1 : 0, name);
}

void load_kernels(Session& session, Site& site, Result& result) {
  const Driver& driver = session.driver;
  Calls call(driver, result);
  Module module = nullptr;
  const void* native = session.portable_only ? nullptr : native_image(session.cuda_version);
  if (native != nullptr && call.attempt(driver.load_module, &module, native) == kSuccess) {
    result.add("nvcc's code; ");
  } else {
    call(driver.load_module, &module, portable_image());
    result.add("portable PTX; ");
  }
  call(driver.find_kernel, &site.fill, module, "fill_words");
  call(driver.find_kernel, &site.copy, module, "copy_words");
  call(driver.find_kernel, &site.transpose, module, "transpose_words");
}

void pin_host_buffers(Session& session, Result& result) {
  if (session.pinned) return;
  Calls call(session.driver, result);
  void* memory = nullptr;
  call(session.driver.allocate_pinned, &memory, 2 * kBufferBytes, kHostMemoryPortable);
  if (!result.ok()) return;
  session.outgoing = static_cast<Word*>(memory);
  session.incoming = session.outgoing + kBufferBytes / sizeof(Word);
  session.pinned = true;
}

void exercise_all(Session& session, std::initializer_list<Transfer> transfers, Result& result) {
  for (const Transfer& transfer : transfers) {
    if (&transfer != transfers.begin()) result.add("; ");
    exercise(session, transfer, result);
  }
}

void open_peer_path(const Driver& driver, const Site& from, const Site& to, Result& result) {
  Calls call(driver, result);
  int possible = 1;
  call(driver.can_access_peer, &possible, from.device, to.device);
  if (possible == 0) result.end("unsupported", "the driver offers no direct path between them");
  const int status = call.attempt(driver.enable_peer, to.context, 0U);
  if (status == kPeerAccessUnsupported || status == kTooManyPeers) {
    result.end("unsupported", "the driver declined with status %d", status);
  } else if (status != kPeerAccessAlreadyEnabled) {
    call.judge(driver.enable_peer.name, status);
  }
  result.add("access granted");
}

// A card is not its own peer, but the driver can say that its contexts reach each other's memory.
void check_shared_addresses(const Driver& driver, const Site& other, Result& result) {
  Calls call(driver, result);
  const DevicePointer buffers[] = {other.source, other.destination};
  for (const DevicePointer memory : buffers) {
    DevicePointer seen = 0;
    call.attempt(driver.pointer_attribute, &seen, kAttributeDevicePointer, memory);
    if (seen != memory) result.end("unsupported", "the contexts do not share their addresses");
  }
  result.add("nothing to enable, as the contexts share their addresses");
}

// Without peer access a copy would quietly go through the host, and a kernel would fault.
bool require_peer_access(const Site& from, const Site& to, Result& result) {
  if (!from.reaches[to.number]) result.end("not-run", "peer access is not enabled");
  return result.ok();
}

}  // namespace

void start_driver(Session& session, Result& result) {
  Driver& driver = session.driver;
  if (!driver.load(result)) return;
  Calls call(driver, result);
  int count = 0;
  call(driver.init, 0U);
  call(driver.version, &session.cuda_version);
  call(driver.device_count, &count);
  if (count == 0) call.judge(driver.device_count.name, kNoDevice);
  for (int ordinal = 0; ordinal < count; ++ordinal) describe_gpu(driver, ordinal, result);
  result.add("driver API %d.%d, %d visible", session.cuda_version / 1000,
             session.cuda_version % 1000 / 10, count);
  session.started = result.ok();
}

void create_context(Session& session, Site& site, int ordinal, Result& result) {
  const Driver& driver = session.driver;
  Calls call(driver, result);
  call(driver.device, &site.device, ordinal);
  call(driver.create_context, &site.context, 0U, site.device);
  call(driver.allocate, &site.source, kBufferBytes);
  call(driver.allocate, &site.destination, kBufferBytes);
  result.add("%zu MiB allocated", 2 * kBufferBytes >> 20);
}

void run_kernels(Session& session, Site& site, Result& result) {
  Calls(session.driver, result)(session.driver.set_context, site.context);
  load_kernels(session, site, result);
  exercise_all(session,
               {{"fill", Route::kFill, site, site, site},
                {"transpose", Route::kTransposeKernel, site, site, site}},
               result);
}

void transfer_with_host(Session& session, Site& site, Result& result) {
  Calls(session.driver, result)(session.driver.set_context, site.context);
  pin_host_buffers(session, result);
  exercise_all(session,
               {{"upload", Route::kUpload, site, site, site},
                {"download", Route::kDownload, site, site, site}},
               result);
}

void copy_through_host(Session& session, Site& from, Site& to, Result& result) {
  from.staged_speed[to.number] =
      exercise(session, {"copy", Route::kStaged, from, to, from}, result);
}

void enable_peer(Session& session, Site& from, Site& to, Result& result) {
  Calls call(session.driver, result);
  call(session.driver.set_context, from.context);
  if (from.device == to.device) {
    check_shared_addresses(session.driver, to, result);
  } else {
    open_peer_path(session.driver, from, to, result);
  }
  from.reaches[to.number] = result.ok();
}

void copy_to_peer(Session& session, Site& from, Site& to, Result& result) {
  if (!require_peer_access(from, to, result)) return;
  const double speed = exercise(session, {"copy", Route::kPeerCopy, from, to, from}, result);
  const double control = from.staged_speed[to.number];
  if (control > 0) result.add("; %.0f%% of the control's speed", 100 * speed / control);
}

void run_peer_kernels(Session& session, Site& from, Site& to, Result& result) {
  if (from.transpose == nullptr) result.end("not-run", "the kernels are not loaded");
  if (!require_peer_access(from, to, result)) return;
  exercise_all(session,
               {{"read", Route::kCopyKernel, to, from, from},
                {"write", Route::kCopyKernel, from, to, from},
                {"transpose", Route::kTransposeKernel, to, to, from}},
               result);
}

void destroy_contexts(Session& session, Result& result) {
  Calls call(session.driver, result);
  for (Site& site : session.sites) {
    // A context that has failed says so again here, which is no news.
    if (site.context != nullptr) call.attempt(session.driver.destroy_context, site.context);
    site = Site();
  }
  session.started = false;
  result.add("everything released");
}

}  // namespace probe
