// The part of the CUDA driver API that the probe uses, loaded at run time. All of it is in
// CUDA 6, and it is declared here so that the build needs no toolkit.
#pragma once

#include <cstddef>

#include "reply.h"

namespace probe {

using DevicePointer = unsigned long long;
using Context = struct OpaqueContext*;
using Module = struct OpaqueModule*;
using Kernel = struct OpaqueKernel*;

// CUresult values that the probe tells apart.
enum Status {
  kSuccess = 0,
  kOutOfMemory = 2,
  kStubLibrary = 34,
  kDeviceUnavailable = 46,
  kNoDevice = 100,
  kPeerAccessUnsupported = 217,
  kJitCompilerNotFound = 221,
  kPeerAccessAlreadyEnabled = 704,
  kTooManyPeers = 711,
};

constexpr int kAttributeKernelTimeout = 17;
constexpr int kAttributeDevicePointer = 3;
constexpr unsigned kHostMemoryPortable = 1;

template <typename... Parameters>
struct Entry {
  const char* name;
  const char* suffix = "";  // of the symbol
  int (*function)(Parameters...) = nullptr;
};

struct Driver {
  // False, with the reason in `result`, if there is no usable library.
  bool load(Result& result);

  Entry<unsigned> init{"cuInit"};
  Entry<int*> version{"cuDriverGetVersion"};
  Entry<int, const char**> error_name{"cuGetErrorName"};
  Entry<int*> device_count{"cuDeviceGetCount"};
  Entry<int*, int> device{"cuDeviceGet"};
  Entry<char*, int, int> device_name{"cuDeviceGetName"};
  Entry<char*, int, int> device_address{"cuDeviceGetPCIBusId"};
  Entry<int*, int, int> device_attribute{"cuDeviceGetAttribute"};
  Entry<int*, int, int> can_access_peer{"cuDeviceCanAccessPeer"};
  Entry<Context*, unsigned, int> create_context{"cuCtxCreate", "_v2"};
  Entry<Context> destroy_context{"cuCtxDestroy", "_v2"};
  Entry<Context> set_context{"cuCtxSetCurrent"};
  Entry<> synchronize{"cuCtxSynchronize"};
  Entry<Context, unsigned> enable_peer{"cuCtxEnablePeerAccess"};
  Entry<void*, int, DevicePointer> pointer_attribute{"cuPointerGetAttribute"};
  Entry<DevicePointer*, size_t> allocate{"cuMemAlloc", "_v2"};
  Entry<void**, size_t, unsigned> allocate_pinned{"cuMemHostAlloc"};
  Entry<DevicePointer, unsigned char, size_t> set_bytes{"cuMemsetD8", "_v2"};
  Entry<DevicePointer, const void*, size_t> upload{"cuMemcpyHtoD", "_v2"};
  Entry<void*, DevicePointer, size_t> download{"cuMemcpyDtoH", "_v2"};
  Entry<DevicePointer, Context, DevicePointer, Context, size_t> copy_peer{"cuMemcpyPeer"};
  Entry<Module*, const void*> load_module{"cuModuleLoadData"};
  Entry<Kernel*, Module, const char*> find_kernel{"cuModuleGetFunction"};
  Entry<Kernel, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void*, void**,
        void**>
      launch{"cuLaunchKernel"};
};

// Makes the driver calls of one step. Each is announced first, so that the supervisor knows which
// one never returned. After a failure the rest do nothing, so callers need not check each one.
class Calls {
 public:
  Calls(const Driver& driver, Result& result) : driver_(driver), result_(result) {}

  // Returns the status and leaves judging it to the caller.
  template <typename... Parameters, typename... Arguments>
  int attempt(const Entry<Parameters...>& entry, Arguments... arguments) {
    if (!result_.ok()) return kSuccess;
    if (!timing_) say("call %s", entry.name);
    return entry.function(arguments...);
  }

  template <typename... Parameters, typename... Arguments>
  void operator()(const Entry<Parameters...>& entry, Arguments... arguments) {
    judge(entry.name, attempt(entry, arguments...));
  }

  void judge(const char* name, int status);

  // Announcements would spoil a measurement, so `name` stands for all calls until stop_clock().
  void start_clock(const char* name);
  double stop_clock();

 private:
  const Driver& driver_;
  Result& result_;
  bool timing_ = false;
  double started_ = 0;
};

}  // namespace probe
