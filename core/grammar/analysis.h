#pragma once

// What can be read off a grammar without parsing.

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/grammar/grammar.h"

namespace exreg {

// A small grammar can derive only astronomically long strings, so lengths stop at kHugeLength.
using Length = std::uint64_t;
constexpr Length kHugeLength = Length{1} << 62;
constexpr Length kNoLength = std::numeric_limits<Length>::max();

// The shortest strings that each nonterminal derives.
struct ShortestYields {
  std::vector<Length> lengths;           // kNoLength for a nonterminal that derives nothing
  std::vector<std::size_t> productions;  // the one to apply first
  std::vector<Nonterminal> order;        // those that derive something, each after those it needs

  explicit ShortestYields(const Grammar& grammar);
  // Of the shortest string derived by applying `production` first.
  [[nodiscard]] Length length(const Production& production) const;
};

// The shortest contexts (u, v) with S ⇒* u B v.
struct ShortestContexts {
  struct Slot {
    std::size_t production = 0;
    std::size_t index = 0;
  };
  std::vector<Length> lengths;     // kNoLength for a nonterminal that no sentence uses
  std::vector<Slot> slots;         // where the nonterminal is introduced
  std::vector<Nonterminal> order;  // those that some sentence uses, each after its parent

  ShortestContexts(const Grammar& grammar, const ShortestYields& yields);
};

// For each nonterminal, the indices of its productions.
std::vector<std::vector<std::size_t>> productions_by_head(const Grammar& grammar);

// For each nonterminal: it derives ε; it derives some string; it occurs in some sentential form;
// it occurs in the derivation of some sentence.
std::vector<bool> nullable(const Grammar& grammar);
std::vector<bool> productive(const Grammar& grammar);
std::vector<bool> reachable(const Grammar& grammar);
std::vector<bool> useful(const Grammar& grammar);

// The useful nonterminals and the start symbol, in their old order, with their useful productions.
Grammar trim(const Grammar& grammar);

// The terminals in the productions.
Alphabet alphabet_of(const Grammar& grammar);

// The length of the longest sentence (0 if there is none), or nothing if L(G) is infinite.
std::optional<Length> longest_length(const Grammar& grammar);

}  // namespace exreg
