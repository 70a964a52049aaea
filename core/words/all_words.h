#pragma once

#include <vector>

#include "core/words/word.h"

namespace exreg {

// Every word up to some length, in shortlex order: the greatest length, at most `max_length`, for
// which there are no more than `count`.
std::vector<Word> all_words(const Alphabet& alphabet, std::size_t count,
                            std::size_t max_length = 32);

}  // namespace exreg
