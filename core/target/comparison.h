#pragma once

// Tests whether two languages are equal. For context-free languages that is undecidable, so an
// agreement says what was tested. A difference is certain.

#include <cstdint>
#include <optional>
#include <string>

#include "core/oracle/oracle.h"
#include "core/target/test_strings.h"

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

// When a comparison may stop early.
enum class Seek : std::uint8_t { kAnyDifference, kMissing, kMissingAndSurplus };

// The cheapest tests come first. Both languages must have been read with the same Lexicon.
// These throw OutOfWork.
Comparison compare(TestStrings& target, Target& answer, Seek seek, Work& work);
Comparison compare(Target& target, Target& answer, Work& work);

// For an answer that can only be asked, and is slow to answer. Its surplus is sought among all
// short strings and the near misses of the target's members. It stops at the first difference.
Comparison compare_by_queries(TestStrings& target, const Membership& answer, Work& work);

}  // namespace exreg
