// The test data, the same on the host and on a GPU. Each word is a reversible scramble of its run,
// its pair of GPUs, its transfer and its position, so a wrong word tells where it came from.
// The portable build has no headers at all, so this file includes none.
#pragma once

#ifdef __CUDA__
#define PROBE_ANYWHERE __attribute__((host)) __attribute__((device))
#elif defined(__CUDACC__)
#define PROBE_ANYWHERE __host__ __device__
#else
#define PROBE_ANYWHERE
#endif

namespace probe {

using Word = unsigned long long;

constexpr int kPositionBits = 24;
constexpr int kRunShift = 48;
constexpr unsigned char kPoisonByte = 0xa5;
constexpr Word kPoisonWord = 0x0101010101010101ULL * kPoisonByte;

// The transpose works on square tiles, each moved by kTile x kTileRows threads.
constexpr unsigned kTile = 32;
constexpr unsigned kTileRows = 8;

constexpr Word kScrambler = 0xd6e8feb86659fd93ULL;
constexpr Word kUnscrambler = 0xcfee444d8b59a89bULL;
static_assert(kScrambler * kUnscrambler == 1, "one must undo the other");

PROBE_ANYWHERE inline Word scramble(Word value, Word factor) {
  value = (value ^ (value >> 32)) * factor;
  value = (value ^ (value >> 32)) * factor;
  return value ^ (value >> 32);
}

// From the top: 16 bits of the run, 6 for each end of the pair, 12 for the transfer.
inline Word make_tag(unsigned run, unsigned from, unsigned to, unsigned transfer) {
  const Word nonzero_run = run % 0xffff + 1;  // so that no word of a pattern is zero
  return nonzero_run << kRunShift | Word{from & 63U} << 42 | Word{to & 63U} << 36 |
         Word{transfer & 0xfffU} << kPositionBits;
}

PROBE_ANYWHERE inline Word pattern_word(Word tag, unsigned position) {
  return scramble(tag | position, kScrambler);
}

// The tag and the position that `word` was made of.
inline Word origin_of(Word word) { return scramble(word, kUnscrambler); }

}  // namespace probe
