#include "driver.h"

#include <dlfcn.h>

#include <cstdio>
#include <ctime>

namespace probe {
namespace {

template <typename... Parameters>
void bind_entry(void* library, Entry<Parameters...>& entry, Result& result) {
  char symbol[64];
  snprintf(symbol, sizeof symbol, "%s%s", entry.name, entry.suffix);
  entry.function = reinterpret_cast<int (*)(Parameters...)>(dlsym(library, symbol));
  if (entry.function == nullptr) result.end("not-run", "the driver's library lacks %s", symbol);
}

double monotonic_seconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

}  // namespace

bool Driver::load(Result& result) {
  say("call dlopen");
  void* library = dlopen("libcuda.so.1", RTLD_NOW);
  if (library == nullptr) {
    result.end("not-run", "there is no NVIDIA driver here (no usable libcuda.so.1)");
    return false;
  }
  const auto bind = [&](auto&... entries) { (bind_entry(library, entries, result), ...); };
  bind(init, version, error_name, device_count, device, device_name, device_address,
       device_attribute, can_access_peer, create_context, destroy_context, set_context, synchronize,
       enable_peer, pointer_attribute, allocate, allocate_pinned, set_bytes, upload, download,
       copy_peer, load_module, find_kernel, launch);
  return result.ok();
}

void Calls::judge(const char* name, int status) {
  // These say nothing about the machine's health, only that the step cannot be tried.
  const char* obstacle = nullptr;
  switch (status) {
    case kSuccess:
      return;
    case kOutOfMemory:
      obstacle = "too little memory is free";
      break;
    case kStubLibrary:
      obstacle = "there is no NVIDIA driver here (libcuda.so.1 is the toolkit's placeholder)";
      break;
    case kDeviceUnavailable:
      obstacle = "the GPU's compute mode allows no further context";
      break;
    case kNoDevice:
      obstacle = "the driver offers no GPU";
      break;
    case kJitCompilerNotFound:
      obstacle = "the driver's PTX compiler is not installed";
      break;
    default:
      const char* text = nullptr;
      driver_.error_name.function(status, &text);
      result_.end("error", "%s returned %d (%s)", name, status, text != nullptr ? text : "unnamed");
      return;
  }
  result_.end("not-run", "%s", obstacle);
}

void Calls::start_clock(const char* name) {
  if (result_.ok()) say("call %s", name);
  timing_ = true;
  started_ = monotonic_seconds();
}

double Calls::stop_clock() {
  timing_ = false;
  return monotonic_seconds() - started_;
}

}  // namespace probe
