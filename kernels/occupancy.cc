#include "occupancy.h"

#include <dlfcn.h>

#include "reply.h"

namespace probe {
namespace {

constexpr int kNvmlSuccess = 0;
constexpr int kNvmlInsufficientSize = 7;
constexpr int kNvmlMissing = -1;

template <typename... Arguments>
int call_nvml(const char* name, Arguments... arguments) {
  say("call %s", name);
  void* library = dlopen("libnvidia-ml.so.1", RTLD_NOW);
  void* function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) return kNvmlMissing;
  return reinterpret_cast<int (*)(Arguments...)>(function)(arguments...);
}

int count_compute_processes(void* gpu) {
  // The versions differ only in the records that they fill, and this asks for none.
  const char* const versions[] = {"nvmlDeviceGetComputeRunningProcesses_v3",
                                  "nvmlDeviceGetComputeRunningProcesses_v2",
                                  "nvmlDeviceGetComputeRunningProcesses"};
  for (const char* name : versions) {
    unsigned count = 0;
    const int status = call_nvml(name, gpu, &count, static_cast<void*>(nullptr));
    if (status == kNvmlSuccess) return 0;
    if (status == kNvmlInsufficientSize) return count > 0 ? static_cast<int>(count) : 1;
  }
  return -1;
}

}  // namespace

Occupancy occupancy_of(const char* pci_address) {
  Occupancy occupancy;
  if (call_nvml("nvmlInit_v2") != kNvmlSuccess) return occupancy;
  void* gpu = nullptr;
  if (call_nvml("nvmlDeviceGetHandleByPciBusId_v2", pci_address, &gpu) == kNvmlSuccess) {
    occupancy.processes = count_compute_processes(gpu);
    int active = 0;
    call_nvml("nvmlDeviceGetDisplayActive", gpu, &active);
    occupancy.display = active != 0;
    call_nvml("nvmlDeviceGetUUID", gpu, &occupancy.uuid[0], unsigned{sizeof occupancy.uuid});
  }
  call_nvml("nvmlShutdown");
  return occupancy;
}

}  // namespace probe
