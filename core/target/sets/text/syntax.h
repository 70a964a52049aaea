#pragma once

// A set's definition as it was written, with each of a notion's spellings made one.

#include <cstdint>
#include <string>
#include <vector>

#include "core/support/error.h"

namespace exreg::sets {

struct Syntax {
  enum class Kind : std::uint8_t {
    // Patterns and sets
    kLetter,  // a terminal or, if a condition says what it ranges over, a word variable
    kQuoted,
    kSequence,
    kRepeat,  // pattern, number
    kStar,
    kPlus,
    kReverse,
    kUnion,
    kIntersection,
    kDifference,
    kList,     // { ab, ba }
    kBuilder,  // pattern, condition
    // Numbers
    kNumber,
    kVariable,
    kSum,
    kNegative,
    kProduct,
    kPower,
    kMod,
    kMin,
    kMax,
    kAbsolute,
    kLength,  // pattern
    kCount,   // pattern, what is counted in it
    // Conditions
    kAnd,
    kOr,
    kNot,
    kEqual,
    kLess,
    kAtMost,
    kGreater,
    kAtLeast,
    kPrime,
    kSame,  // of words, like those that follow
    kStartsWith,
    kEndsWith,
    kContains,
    kIn,
  };

  Kind kind = Kind::kSequence;
  Place place;
  std::vector<Syntax> parts;
  std::u32string text;
  int number = 0;

  [[noreturn]] void fail(const std::string& message) const { throw InputError(message, place); }
};

// A text that reads back as the same set.
std::string to_text(const Syntax& set);

}  // namespace exreg::sets
