#pragma once

// Tests whether expressions for a grammar's nonterminals are a sound pre-fixed point (section 2.2).
// A refutation is certain. Its absence only says that the tests in `bounds` passed.

#include <optional>
#include <string>
#include <vector>

#include "core/lab/workbench/bench.h"
#include "core/lab/workbench/definitions.h"

namespace exreg {

struct FixedPointCheck {
  // One per nonterminal, with Lemma 4's guard wherever the given expression had none.
  std::vector<Definition> guarded;
  std::vector<bool> guard_added;
  // The least class and bounds that hold the guarded expressions and the grammar.
  ExpressionClass expression_class = ExpressionClass::kIntersection;
  std::size_t k = 0;
  std::size_t r = 0;

  std::optional<Refutation> refutation;
  std::optional<Word> unsound;  // in the start symbol's set, but not derived
  Comparison comparison;        // of the target with the grammar's language
  std::string summary;
  std::string bounds;

  [[nodiscard]] bool holds() const { return !refutation && !unsound && comparison.agrees(); }
};

// `definitions` begins with one per nonterminal. One without an expression stands for the strings
// that it derives. The expressions are tested as given. Throws OutOfWork.
FixedPointCheck check_fixed_point(Bench& bench, std::span<const Definition> definitions);

}  // namespace exreg
