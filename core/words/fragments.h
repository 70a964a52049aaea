#pragma once

// The paper's building blocks: Sub(T), Subⁿ(T) and Con(T).

#include <span>
#include <vector>

#include "core/words/word.h"

namespace exreg {

// Sub(T), in shortlex order.
std::vector<Word> substrings(std::span<const Word> examples);

// The first `count` of those, without the cost of the rest.
std::vector<Word> shortest_substrings(std::span<const Word> examples, std::size_t count);

// Subⁿ(T): n non-overlapping substrings, in order, of one example. Any of them may be ε.
std::vector<std::vector<Word>> substring_tuples(std::span<const Word> examples, std::size_t n);

// Con(T), shortest first.
std::vector<Context> contexts(std::span<const Word> examples);

}  // namespace exreg
