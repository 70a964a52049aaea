#pragma once

#include <functional>
#include <span>

#include "core/support/random.h"
#include "core/target/sets/set.h"

namespace exreg::sets {

// Writes into the blanks of `word` each string of the variable's letters that has the counts in
// `numbers`, in lexicographic or else random order. Asks `is_promising` after each letter and calls
// `visit` for each whole word, until that returns true. Returns whether it did.
bool for_each_arrangement(const Variable& variable, std::span<const Interval> numbers, Word& word,
                          Random* random, Work& work, const std::function<bool()>& is_promising,
                          const std::function<bool()>& visit);

}  // namespace exreg::sets
