// Compares what arrived with what was sent, and sorts the wrong words by what they hold.
#pragma once

#include <cstddef>

#include "pattern.h"

namespace probe {

// The data of one transfer, as a matrix of words.
struct Shape {
  unsigned rows;
  unsigned columns;

  constexpr unsigned words() const { return rows * columns; }
  constexpr size_t bytes() const { return words() * sizeof(Word); }
};

// This much of the destination beyond the data is poisoned too, and must stay so.
constexpr unsigned kMarginWords = 512;

struct Damage {
  unsigned zero = 0;
  unsigned untouched = 0;  // still the poison
  unsigned misplaced = 0;  // of this transfer, from another position
  unsigned stale = 0;      // of an earlier transfer
  unsigned garbled = 0;
  unsigned overrun = 0;  // written beyond the end
  size_t first_byte = 0;

  unsigned total() const { return zero + untouched + misplaced + stale + garbled + overrun; }
};

// `arrived` holds the shape's words and the margin.
Damage find_damage(const Word* arrived, Shape shape, Word tag, bool transposed);

}  // namespace probe
