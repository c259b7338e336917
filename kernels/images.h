// The compiled forms of kernels.cu that this program carries.
#pragma once

namespace probe {

// PTX that every driver since CUDA 7 can compile for every GPU since Kepler.
const void* portable_image();
// nvcc's code; null if the build had none, or if it is newer than a driver of this CUDA version.
const void* native_image(int driver_cuda_version);

}  // namespace probe
