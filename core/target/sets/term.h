#pragma once

// Arithmetic on intervals. One evaluator serves to check known numbers and to rule out whole
// ranges of unknown ones.

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace exreg::sets {

// Whole numbers, exact up to 2⁵³, with an infinity for what has no bound.
using Number = double;
constexpr Number kInfinity = std::numeric_limits<Number>::infinity();

struct Interval {
  Number low = 0;
  Number high = kInfinity;

  static Interval point(std::size_t n) { return {static_cast<Number>(n), static_cast<Number>(n)}; }
  [[nodiscard]] bool is_point() const { return low == high; }
  [[nodiscard]] bool is_empty() const { return low > high; }
  [[nodiscard]] bool meets(Interval other) const { return low <= other.high && other.low <= high; }
  [[nodiscard]] std::size_t value() const { return static_cast<std::size_t>(low); }
};

// One of a set's unknown numbers: an exponent, a word's length, or a count within a word.
using Slot = std::uint32_t;

// constant + Σ factor · slot + Σ factor · operation
struct Term {
  enum class Operator : std::uint8_t { kTimes, kPower, kAbsolute, kMod, kMin, kMax };
  struct Scaled {
    Number factor;
    Slot slot;
  };
  struct Operation {
    Number factor;
    Operator op;
    std::vector<Term> operands;  // two; for kAbsolute the second is 0
  };

  Number constant = 0;
  std::vector<Scaled> linear;
  std::vector<Operation> operations;

  static Term of(Slot slot) { return {0, {{1, slot}}}; }
  static Term of(Operator op, Term left, Term right);
  [[nodiscard]] bool is_constant() const { return linear.empty() && operations.empty(); }
  // Adds factor · other.
  Term& add(const Term& other, Number factor = 1);
};

Term operator-(Term left, const Term& right);

Interval evaluate(const Term& term, std::span<const Interval> numbers);

// The values of `slot` with which the term can equal `total`, or more if the term is not linear.
Interval solve(const Term& term, std::size_t total, Slot slot, std::span<const Interval> numbers);

// Calls visit(slot) for every occurrence, which it may change if the term is not const.
template <class AnyTerm, class Visit>
void for_each_slot(AnyTerm& term, Visit visit) {
  for (auto& scaled : term.linear) visit(scaled.slot);
  for (auto& operation : term.operations) {
    for (auto& operand : operation.operands) for_each_slot(operand, visit);
  }
}

// The largest of its constants and factors, by absolute value.
Number largest_number(const Term& term);

}  // namespace exreg::sets
