#include "core/expression/synthesis/splits.h"

namespace exreg {

Splits::Splits(std::span<const Word> words) : products_(words.size(), BitVector(words.size())) {
  WordTable table;
  for (const WordView word : words) {
    const WordId whole = table.intern(word);
    for (std::size_t i = 0; i <= word.size(); ++i) {
      splits_.push_back({whole, table.intern(word.substr(0, i)), table.intern(word.substr(i))});
    }
  }
}

BitVector Splits::star(const BitVector& f) const {
  BitVector closure(products_.size());
  closure.set(0);
  for (const Split& split : splits_) {
    if (f[split.prefix] && closure[split.suffix]) closure.set(split.whole);
  }
  return closure;
}

void Splits::fix(const BitVector& f, Side side) {
  for (BitVector& product : products_) product.clear();
  for (const Split& split : splits_) {
    const auto [fixed, other] = side == Side::kLeft ? std::pair(split.prefix, split.suffix)
                                                    : std::pair(split.suffix, split.prefix);
    if (f[fixed]) products_[other].set(split.whole);
  }
}

void Splits::concatenate(const BitVector& g, BitVector& product) const {
  product.clear();
  g.for_each([&](std::size_t word) { product |= products_[word]; });
}

BitVector Splits::residual(const BitVector& forbidden) const {
  BitVector allowed(products_.size());
  for (std::size_t word = 0; word < products_.size(); ++word) {
    if (!products_[word].intersects(forbidden)) allowed.set(word);
  }
  return allowed;
}

}  // namespace exreg
