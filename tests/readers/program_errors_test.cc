// Every spelling of a CUDA or NVML error must give one fact with the same number, and a
// person's words a complaint only if they describe a GPU symptom.
#include <gtest/gtest.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "support/analyze.h"

namespace gputriage {
namespace {

struct ErrorSpelling {
  std::string_view line;
  std::string_view code;  // empty: no error
  std::string_view call;
};

void expect_error_codes(std::string_view kind, std::initializer_list<ErrorSpelling> spellings) {
  for (const ErrorSpelling& spelling : spellings) {
    SCOPED_TRACE(spelling.line);
    const auto facts = facts_in(std::string(spelling.line) + "\n", kind);
    EXPECT_EQ(facts.size(), spelling.code.empty() ? 0U : 1U);
    if (facts.size() != 1) continue;
    EXPECT_EQ(facts[0].field("code"), spelling.code);
    EXPECT_EQ(facts[0].field("call"), spelling.call);
  }
}

TEST(CudaErrors, TextNameAndNumberAgree) {
  expect_error_codes(
      "cuda_error",
      {{"RuntimeError: CUDA error: an illegal memory access was encountered", "700", ""},
       {"CUDA Error CUDA_ERROR_ILLEGAL_ADDRESS while calling cuMemcpyDtoH", "700", "cuMemcpyDtoH"},
       {"CUDA error 700 at blur.cu:12", "700", ""},
       {"RuntimeError: CUDA error: misaligned address", "716", ""},
       {"error: \"CUDA error: out of memory\"", "2", ""},
       {"GPUassert: out of memory blur.cu 40", "2", ""},
       {"error: cudaErrorInvalidDevice", "101", ""},
       {"error: cudaErrorInvalidDeviceFunction", "98", ""},
       {"cudaSetDevice err: 802", "802", "cudaSetDevice"},
       {"cuInit failed: 999", "999", "cuInit"},
       {"CUDA error at p2p.cu:9 code=205(cudaErrorMapBufferObjectFailed) "
        "\"cudaDeviceEnablePeerAccess(1, 0)\"",
        "205", "cudaDeviceEnablePeerAccess"},
       {"CUDA error: uncorrectable NVLink error detected during the execution", "220", ""},
       {"CUDA error: the launch timed out and was terminated", "702", ""}});
}

TEST(CudaErrors, NumbersOfOldRuntimesAreTranslated) {
  expect_error_codes("cuda_error",
                     {{"cudaGetDeviceCount returned 30", "999", "cudaGetDeviceCount"},
                      {"cudaGetDeviceCount returned 38", "100", "cudaGetDeviceCount"},
                      {"Check failed: error == cudaSuccess (77 vs. 0)", "700", ""},
                      {"cuda runtime error (59)", "710", ""},
                      {"cuda runtime error (4) : unspecified launch failure", "719", ""},
                      {"cuda runtime error (4) : driver shutting down", "", ""}});
}

TEST(CudaErrors, LookAlikesAreNoErrors) {
  expect_error_codes("cuda_error",
                     {{"RuntimeError: HIP error: an illegal memory access was encountered", "", ""},
                      {"hipErrorInvalidDevice: invalid device ordinal", "", ""},
                      {"if (status == cudaErrorNoDevice) return 0;", "", ""},
                      {"cudaGetDeviceCount returned 2", "", ""},
                      {"CUDA_ERROR_LEVEL=50", "", ""},
                      {"CUDA_ERROR_OUT_OF_MEMORY => \"out of memory\",", "", ""},
                      {"| `cudaErrorInsufficientDriver` | 35 |", "", ""},
                      {"--retry  halve the batch after CUDA out of memory", "", ""},
                      {"sqlite3.OperationalError: out of memory", "", ""},
                      {"CUDA runtime version: 10.2.89", "", ""}});
}

TEST(NvmlErrors, TextNameAndNumberAgree) {
  expect_error_codes(
      "nvml_error",
      {{"Failed to initialize NVML: Driver/library version mismatch", "18", "init"},
       {"Error: nvmlInit(): Driver Not Loaded", "9", "init"},
       {"nvmlInit_v2 failed: 9", "9", "init"},
       {"pynvml.NVMLError_GpuIsLost: GPU is lost", "15", ""},
       {"nvmlDeviceGetHandleByIndex(1) failed: Unknown Error", "999", "nvmlDeviceGetHandleByIndex"},
       {"Unable to determine the device handle for GPU2: 0000:B1:00.0: Unknown Error", "999",
        "handle"},
       {"pynvml.NVMLError_NotSupported: Not Supported", "", ""},
       {"except pynvml.NVMLError_DriverNotLoaded:", "", ""}});
}

TEST(Complaints, OnlyGpuSymptomsCount) {
  const std::initializer_list<std::pair<std::string, std::string>> sentences{
      {"My training freezes with two GPUs and can't be killed.", "hang"},
      {"Since the update my GPU is not detected.", "gpu-missing"},
      {"I get garbage when the model is split across two GPUs.", "wrong-data"},
      {"My machine reboots when the GPU is under load.", "crash"},
      {"Multi-GPU training hang", "hang"},
      {"Ollama is not using my GPU", "gpu-missing"},
      {"Fix deadlock in the CUDA stream pool", ""},
      {"If the job hangs, run nvidia-smi.", ""},
      {"Loss stuck at 0.69 on the GPU", ""},
      {"How to freeze BatchNorm when training on a GPU", ""},
      {"Make GPU clocks persist across reboots", ""},
      {"x = torch.zeros(3) on two GPUs", ""},
      {"AMD GPU not detected", ""},
      {"My button is stuck when the page scrolls.", ""},
      {"Can I freeze the encoder layers on my GPU?", ""},
      {"I am stuck on how to set the number of GPUs.", ""},
      {"It hangs on my Radeon GPU.", ""}};
  for (const auto& [sentence, symptom] : sentences) {
    const auto facts = facts_in(sentence + "\n", "complaint");
    EXPECT_EQ(facts.empty() ? "" : facts[0].field("symptom"), symptom) << sentence;
  }
}

}  // namespace
}  // namespace gputriage
