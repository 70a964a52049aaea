#pragma once

#include <span>
#include <vector>

#include "core/support/random.h"
#include "core/words/word.h"

namespace exreg {

// About `count` distinct strings on which sets of substrings are likely to differ, in random order:
// parts of the sentences, many of them nearly whole, and short parts with one piece repeated up to
// `repeats` times.
std::vector<Word> probes_from(std::span<const Word> sentences, std::size_t count,
                              std::size_t repeats, Random& random);

}  // namespace exreg
