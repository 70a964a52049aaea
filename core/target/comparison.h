#pragma once

// Tests whether two languages are equal. For context-free languages that is undecidable, so an
// agreement says what was tested. A difference is certain.

#include <optional>
#include <string>

#include "core/target/target.h"

namespace exreg {

// What a comparison tested.
struct Coverage {
  std::optional<std::size_t> length;  // every string up to this length
  std::size_t longer = 0;             // and this many longer ones
  std::size_t longest = 0;
};

// "all strings up to length 11 and 900 longer ones, of up to 80 symbols"
std::string in_words(const Coverage& coverage);

struct Comparison {
  std::optional<Word> missing;  // the shortest string found that only the target has
  std::optional<Word> surplus;  // the shortest string found that only the answer has
  Coverage coverage;

  [[nodiscard]] bool agrees() const { return !missing && !surplus; }
};

// Both must have been read with the same Lexicon.
Comparison compare(Target& target, Target& answer, Work& work);

}  // namespace exreg
