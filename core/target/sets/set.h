#pragma once

// A set of strings, ready to be matched and enumerated. Intersection, difference and concatenation
// need no kinds of their own: A − B is { w | w ∈ A and w ∉ B }.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/target/sets/condition.h"

namespace exreg::sets {

using SetPointer = std::shared_ptr<const Set>;

struct Variable {
  struct Count {
    Word part;
    Slot slot;
  };

  Slot length = 0;
  Alphabet letters;
  SetPointer domain;          // without one, any string of the letters
  std::vector<Count> counts;  // those that the condition asks about
};

// A pattern is a flat list, in which a repeated group lies between a kOpen and a kClose.
struct Item {
  enum class Kind : std::uint8_t { kPiece, kRun, kOpen, kClose };

  Kind kind = Kind::kPiece;
  Piece piece;              // for kPiece, and the letters that a kRun repeats
  Slot count = 0;           // for all but kPiece
  std::size_t partner = 0;  // the other end of a group
  bool takes_all = false;   // what follows this run cannot start like it
};

// { pattern | condition }
struct Builder {
  std::vector<Item> items;
  std::vector<Variable> variables;
  std::size_t slots = 0;
  Condition links;  // ties the count of b^{2n+1} to n
  Condition condition;

  // Derived by `finish`. A shape is a value for each of `shape_slots`: all that is chosen before
  // the letters of the variables are.
  Term length;
  std::vector<Slot> shape_slots;
  Condition feasible;  // the links, and that counts fit their words
  Number largest_number = 0;

  // Matching is called too often to allocate.
  mutable Bindings scratch;
  mutable std::vector<Interval> saved_numbers;
  mutable std::vector<Word> reversals;
  mutable std::vector<std::size_t> group_starts;

  [[nodiscard]] Bindings nothing_known() const;
  // Where to stop looking for a number that the length of a string does not bound, as the k of
  // n = 2k.
  [[nodiscard]] Number search_bound(std::size_t string_length) const;
};

struct Set {
  enum class Kind : std::uint8_t { kBuilder, kUnion, kStar };

  Kind kind = Kind::kBuilder;
  Builder builder;
  std::vector<SetPointer> parts;
  Alphabet alphabet;
  Interval lengths;  // holds those of all members
};

SetPointer finish(Builder builder);
SetPointer union_of(std::vector<SetPointer> parts);
SetPointer star_of(SetPointer part);

}  // namespace exreg::sets
