#pragma once

// A grammar laid out for Earley's algorithm: one dot before each symbol of each production.

#include <array>
#include <cstdint>
#include <vector>

#include "core/grammar/grammar.h"

namespace exreg {

// Terminals share 63 bits, and the last bit stands for the end of the string or a foreign symbol.
// Sharing a bit can let a hopeless item through, but never keeps a good one out.
using Lookahead = std::uint64_t;
constexpr Lookahead kEndLookahead = Lookahead{1} << 63;
constexpr Lookahead kAnyLookahead = ~Lookahead{0};

struct Dot {
  enum class Kind : std::uint8_t { kTerminal, kNonterminal, kNullable, kComplete };

  Lookahead lookahead = kAnyLookahead;  // what the rest of the production allows next
  std::uint32_t next = 0;               // the dot after the symbol
  std::uint32_t symbol : 30 = 0;
  Kind kind : 2 = Kind::kComplete;
};

class DottedGrammar {
 public:
  // A way to begin a non-empty string.
  struct Opening {
    Lookahead first = 0;
    std::uint32_t dot = 0;
    std::uint32_t production = 0;
  };
  // One nonterminal. Its productions all end at dot 0.
  struct Entry {
    std::vector<Dot> dots{Dot()};
    std::vector<Opening> openings;
    Lookahead first = 0;
    bool nullable = false;
  };

  explicit DottedGrammar(const Grammar& grammar);

  const Entry& operator[](Nonterminal b) const { return entries_[b]; }
  [[nodiscard]] Lookahead lookahead(Symbol symbol) const {
    return Lookahead{1} << (symbol < ascii_bits_.size() ? ascii_bits_[symbol] : symbol % 63);
  }

 private:
  void find_firsts(const Grammar& grammar);
  void add_dots(const Production& production, std::uint32_t index);

  std::vector<Entry> entries_;
  std::array<std::uint8_t, 128> ascii_bits_{};
};

}  // namespace exreg
