#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/words/word.h"

namespace exreg {

using Nonterminal = std::uint32_t;

// B0 → w0 B1 w1 … Bn wn, the paper's form (1): one more string than nonterminals.
struct Production {
  Nonterminal head = 0;
  std::vector<Word> strings;
  std::vector<Nonterminal> nonterminals;

  auto operator<=>(const Production&) const = default;
};

struct Grammar {
  std::vector<std::string> names;  // one per nonterminal
  std::vector<Production> productions;
  Nonterminal start = 0;

  bool operator==(const Grammar&) const = default;
};

// w0 x1 w1 … xn wn
template <class Parts>
Word fill(std::span<const Word> strings, const Parts& parts) {
  Word whole = strings[0];
  std::size_t next = 1;
  for (const WordView part : parts) whole.append(part).append(strings[next++]);
  return whole;
}

}  // namespace exreg
