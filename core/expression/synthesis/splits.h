#pragma once

// Concatenation and star on bit vectors over a substring-closed list of words. By Lemma 1, what an
// expression holds of such a list depends only on what its operands hold of it.

#include <span>
#include <vector>

#include "core/words/bit_vector.h"
#include "core/words/word_table.h"

namespace exreg {

enum class Side : std::uint8_t { kLeft, kRight };

class Splits {
 public:
  // `words` is closed under substring and in shortlex order.
  explicit Splits(std::span<const Word> words);

  [[nodiscard]] std::size_t count() const { return splits_.size(); }
  [[nodiscard]] BitVector star(const BitVector& f) const;

  // Fixes f as the operand on `side`, which makes each concatenation with it a few ORs.
  void fix(const BitVector& f, Side side);
  void concatenate(const BitVector& g, BitVector& product) const;
  // The largest g whose concatenation with the fixed operand avoids `forbidden`.
  [[nodiscard]] BitVector residual(const BitVector& forbidden) const;

 private:
  struct Split {
    WordId whole;
    WordId prefix;
    WordId suffix;
  };

  std::vector<Split> splits_;
  std::vector<BitVector> products_;  // of the fixed operand with each single word
};

}  // namespace exreg
