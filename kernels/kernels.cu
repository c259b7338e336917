// The probe's kernels. None loops on data or waits for another block, so each one ends.
// nvcc compiles them for recent GPUs, and clang, without any CUDA header, to PTX for all others.
#include "pattern.h"

#ifdef __NVCC__
#define PROBE_KERNEL extern "C" __global__
#define PROBE_SHARED __shared__
#define PROBE_THREAD(axis) threadIdx.axis
#define PROBE_BLOCK(axis) blockIdx.axis
#define PROBE_BLOCK_SIZE(axis) blockDim.axis
#else
#define PROBE_KERNEL extern "C" __attribute__((global))
#define PROBE_SHARED __attribute__((shared))
#define PROBE_THREAD(axis) __nvvm_read_ptx_sreg_tid_##axis()
#define PROBE_BLOCK(axis) __nvvm_read_ptx_sreg_ctaid_##axis()
#define PROBE_BLOCK_SIZE(axis) __nvvm_read_ptx_sreg_ntid_##axis()
#endif

using probe::kTile;
using probe::kTileRows;
using probe::Word;

PROBE_KERNEL void fill_words(Word* to, Word tag, unsigned count) {
  const unsigned position = PROBE_BLOCK(x) * PROBE_BLOCK_SIZE(x) + PROBE_THREAD(x);
  if (position < count) to[position] = probe::pattern_word(tag, position);
}

PROBE_KERNEL void copy_words(Word* to, const Word* from, unsigned count) {
  const unsigned position = PROBE_BLOCK(x) * PROBE_BLOCK_SIZE(x) + PROBE_THREAD(x);
  if (position < count) to[position] = from[position];
}

// Reads and writes short runs that lie far apart, which a plain copy never does.
PROBE_KERNEL void transpose_words(Word* to, const Word* from, unsigned rows, unsigned columns) {
  PROBE_SHARED Word tile[kTile][kTile + 1];  // the spare column avoids bank conflicts
  const unsigned first_row = PROBE_BLOCK(y) * kTile;
  const unsigned first_column = PROBE_BLOCK(x) * kTile;
  const unsigned lane = PROBE_THREAD(x);

  for (unsigned line = PROBE_THREAD(y); line < kTile; line += kTileRows) {
    const unsigned row = first_row + line;
    const unsigned column = first_column + lane;
    if (row < rows && column < columns) tile[line][lane] = from[row * columns + column];
  }
  __syncthreads();
  for (unsigned line = PROBE_THREAD(y); line < kTile; line += kTileRows) {
    const unsigned row = first_row + lane;
    const unsigned column = first_column + line;
    if (row < rows && column < columns) to[column * rows + row] = tile[lane][line];
  }
}
