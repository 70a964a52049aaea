#pragma once

// What stands after the bar of { pattern | condition }. Conditions have three truth values, so
// that they can be asked about numbers and words that are only partly chosen.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/support/work.h"
#include "core/target/sets/term.h"
#include "core/words/word.h"

namespace exreg::sets {

struct Set;

enum class Truth : std::uint8_t { kFalse, kUnknown, kTrue };

// A place in a word whose symbol is yet to be chosen. It sorts before every symbol.
constexpr Symbol kBlank = 0;

// Letters, a word variable, or its reversal.
struct Piece {
  Word letters;
  std::optional<std::size_t> variable;
  bool is_reversed = false;
};
using Phrase = std::vector<Piece>;

struct Condition {
  enum class Kind : std::uint8_t {
    kAll,
    kAny,
    kNot,
    // of `term`
    kZero,
    kAtLeastZero,
    kPrime,
    // of `left`, and `right` or `set`
    kSame,
    kStartsWith,
    kEndsWith,
    kContains,
    kIn,
  };

  Kind kind = Kind::kAll;
  Term term;
  std::vector<Condition> parts;
  Phrase left;
  Phrase right;
  std::shared_ptr<const Set> set;

  [[nodiscard]] bool compares_numbers() const {
    return kind == Kind::kZero || kind == Kind::kAtLeastZero;
  }
};

Condition negated(Condition condition);

// What is known of a set's variables.
struct Bindings {
  std::vector<Interval> numbers;
  std::vector<std::optional<WordView>> words;  // may hold blanks
  Word left;                                   // room to spell phrases in
  Word right;
};

Truth evaluate(const Condition& condition, Bindings& bindings, Work& work);

// How often `part` occurs in `word`, overlaps included.
Interval occurrences(WordView part, WordView word);

// Calls visit(leaf) for everything that is not "and", "or" or "not".
template <class AnyCondition, class Visit>
void for_each_leaf(AnyCondition& condition, Visit visit) {
  if (condition.kind > Condition::Kind::kNot) visit(condition);
  for (auto& part : condition.parts) for_each_leaf(part, visit);
}

}  // namespace exreg::sets
