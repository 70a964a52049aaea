#pragma once

// The search looks for the cheapest grammar. A nonterminal costs less than a terminal, so of two
// productions of one length the more general wins.

#include <cstddef>

namespace exreg {

constexpr std::size_t kProductionCost = 4;
constexpr std::size_t kTerminalCost = 4;
constexpr std::size_t kNonterminalCost = 3;
constexpr std::size_t kSetCost = 3;  // plus the size of the set's expression

}  // namespace exreg
