#pragma once

#include <vector>

#include "core/target/sets/set.h"

namespace exreg::sets {

// Short strings at which each comparison of a definition tips over and thereby decides membership,
// such as a²⁹b²⁹, a³⁰b³⁰ and a³¹b³¹ for { aⁿbⁿ | n ≠ 30 }, with their neighbours. In shortlex
// order. The search takes a fixed, small amount of work at most.
std::vector<Word> edge_strings(const Set& set);

}  // namespace exreg::sets
