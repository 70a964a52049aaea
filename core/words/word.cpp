#include "core/words/word.h"

#include <algorithm>

namespace exreg {

Word Context::around(WordView x) const {
  Word whole;
  whole.reserve(size() + x.size());
  whole.append(left).append(x).append(right);
  return whole;
}

bool Context::occurs_in(WordView t) const {
  return t.size() >= size() && t.starts_with(left) && t.ends_with(right);
}

Word repeat(WordView x, std::size_t times) {
  Word whole;
  whole.reserve(x.size() * times);
  for (std::size_t i = 0; i < times; ++i) whole.append(x);
  return whole;
}

void extend_alphabet(Alphabet& alphabet, WordView word) {
  for (const Symbol symbol : word) {
    const auto place = std::ranges::lower_bound(alphabet, symbol);
    if (place == alphabet.end() || *place != symbol) alphabet.insert(place, symbol);
  }
}

}  // namespace exreg
