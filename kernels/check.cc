#include "check.h"

namespace probe {
namespace {

unsigned& counter_for(Damage& damage, Word word, Word tag) {
  if (word == 0) return damage.zero;
  if (word == kPoisonWord) return damage.untouched;
  const Word origin = origin_of(word);
  if (origin >> kPositionBits == tag >> kPositionBits) return damage.misplaced;
  if (origin >> kRunShift == tag >> kRunShift) return damage.stale;
  return damage.garbled;
}

}  // namespace

Damage find_damage(const Word* arrived, Shape shape, Word tag, bool transposed) {
  Damage damage;
  const auto count = [&](unsigned& counter, unsigned position) {
    if (damage.total() == 0) damage.first_byte = position * sizeof(Word);
    ++counter;
  };
  // A plain copy is the transpose of a single column.
  const Shape sent = transposed ? shape : Shape{shape.words(), 1};
  unsigned position = 0;
  for (unsigned column = 0; column < sent.columns; ++column) {
    for (unsigned row = 0; row < sent.rows; ++row, ++position) {
      const Word word = arrived[position];
      if (word == pattern_word(tag, row * sent.columns + column)) continue;
      count(counter_for(damage, word, tag), position);
    }
  }
  for (; position < shape.words() + kMarginWords; ++position) {
    if (arrived[position] != kPoisonWord) count(damage.overrun, position);
  }
  return damage;
}

}  // namespace probe
