#include "images.h"

// The driver takes PTX as a C string, hence the last byte.
#define PROBE_EMBED(symbol, file)                                       \
  asm(".pushsection .rodata\n.balign 16\n" #symbol ":\n.incbin \"" file \
      "\"\n"                                                            \
      ".byte 0\n.popsection");                                          \
  extern "C" __attribute__((visibility("hidden"))) const char(symbol)[]

PROBE_EMBED(probe_portable_ptx, PROBE_PTX_FILE);
#ifdef PROBE_FATBIN_FILE
PROBE_EMBED(probe_native_fatbin, PROBE_FATBIN_FILE);
#endif

namespace probe {

const void* portable_image() { return probe_portable_ptx; }

const void* native_image([[maybe_unused]] int driver_cuda_version) {
#ifdef PROBE_FATBIN_FILE
  if (driver_cuda_version / 1000 >= PROBE_NVCC_MAJOR) return probe_native_fatbin;
#endif
  return nullptr;
}

}  // namespace probe
