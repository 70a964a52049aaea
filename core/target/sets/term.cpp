#include "core/target/sets/term.h"

#include <algorithm>
#include <cmath>

namespace exreg::sets {
namespace {

using Operator = Term::Operator;

constexpr Number kLargestExact = 0x1p36;  // leaves room for a factor and for sums

Number times(Number x, Number y) { return x == 0 || y == 0 ? 0 : x * y; }

Interval times(Interval x, Interval y) {
  const auto [low, high] = std::minmax(
      {times(x.low, y.low), times(x.low, y.high), times(x.high, y.low), times(x.high, y.high)});
  return {low, high};
}

// By multiplication, since pow() is not the same everywhere.
Number power(Number base, Number exponent) {
  if (base <= 1) return exponent == 0 ? 1 : base;
  Number result = 1;
  for (int done = 0; done < exponent && result <= kLargestExact; ++done) result *= base;
  return result;
}

Interval power(Interval base, Interval exponent) {
  if (base.low < 0 || exponent.low < 0) return {-kInfinity, kInfinity};
  return {power(base.low, base.low == 0 ? exponent.high : exponent.low),
          power(base.high, base.high == 0 ? exponent.low : exponent.high)};
}

// x mod 0 is x, so that 0 divides only 0.
Interval mod(Interval x, Interval modulus) {
  if (modulus.low == 0 && modulus.high == 0) return x;
  if (modulus.low < 1) return {-kInfinity, kInfinity};
  if (modulus.is_point() && x.high - x.low < modulus.low) {
    const Number low = x.low - std::floor(x.low / modulus.low) * modulus.low;
    if (low + (x.high - x.low) < modulus.low) return {low, low + (x.high - x.low)};
  }
  return {0, modulus.high - 1};
}

Interval apply(Operator op, Interval x, Interval y) {
  switch (op) {
    case Operator::kTimes:
      return times(x, y);
    case Operator::kPower:
      return power(x, y);
    case Operator::kAbsolute:
      return {std::max({x.low, -x.high, 0.0}), std::max(x.high, -x.low)};
    case Operator::kMod:
      return mod(x, y);
    case Operator::kMin:
      return {std::min(x.low, y.low), std::min(x.high, y.high)};
    case Operator::kMax:
      break;
  }
  return {std::max(x.low, y.low), std::max(x.high, y.high)};
}

// Of a number too large to be exact, we keep only that it is large.
Interval widened(Interval x) {
  return {x.low < -kLargestExact ? -kInfinity : std::min(x.low, kLargestExact),
          x.high > kLargestExact ? kInfinity : std::max(x.high, -kLargestExact)};
}

void add_scaled(Interval& sum, Number factor, Interval x) {
  sum.low += factor * (factor > 0 ? x.low : x.high);
  sum.high += factor * (factor > 0 ? x.high : x.low);
}

}  // namespace

Term Term::of(Operator op, Term left, Term right) {
  if (op == Operator::kTimes && left.is_constant()) return Term().add(right, left.constant);
  if (op == Operator::kTimes && right.is_constant()) return Term().add(left, right.constant);
  const bool is_constant = left.is_constant() && right.is_constant();
  Term term;
  term.operations.push_back({1, op, {}});
  term.operations[0].operands.push_back(std::move(left));
  term.operations[0].operands.push_back(std::move(right));
  if (!is_constant) return term;
  const Interval value = evaluate(term, {});
  return value.is_point() ? Term{value.low} : term;
}

Term& Term::add(const Term& other, Number factor) {
  if (factor == 0) return *this;
  constant += factor * other.constant;
  for (const Scaled& part : other.linear) {
    auto same = std::ranges::find(linear, part.slot, &Scaled::slot);
    if (same == linear.end()) same = linear.insert(same, {0, part.slot});
    same->factor += factor * part.factor;
    if (same->factor == 0) linear.erase(same);
  }
  for (const Operation& operation : other.operations) {
    operations.push_back({factor * operation.factor, operation.op, operation.operands});
  }
  return *this;
}

Term operator-(Term left, const Term& right) { return std::move(left.add(right, -1)); }

Interval evaluate(const Term& term, std::span<const Interval> numbers) {
  Interval sum{term.constant, term.constant};
  for (const auto& [factor, slot] : term.linear) add_scaled(sum, factor, numbers[slot]);
  for (const auto& [factor, op, operands] : term.operations) {
    const Interval left = evaluate(operands[0], numbers);
    add_scaled(sum, factor, widened(apply(op, left, evaluate(operands[1], numbers))));
  }
  return sum;
}

Interval solve(const Term& term, std::size_t total, Slot slot, std::span<const Interval> numbers) {
  const Interval known = numbers[slot];
  const Number gap = static_cast<Number>(total) - term.constant;
  Interval rest{gap, gap};
  Number own_factor = 0;
  for (const auto& [factor, other] : term.linear) {
    if (other == slot) own_factor = factor;
    if (other != slot) add_scaled(rest, -factor, numbers[other]);
  }
  if (own_factor == 0 || !term.operations.empty()) return known;
  if (own_factor < 0) std::swap(rest.low, rest.high);
  return {std::max(known.low, std::ceil(rest.low / own_factor)),
          std::min(known.high, std::floor(rest.high / own_factor))};
}

Number largest_number(const Term& term) {
  Number largest = std::abs(term.constant);
  for (const Term::Scaled& part : term.linear) largest = std::max(largest, std::abs(part.factor));
  for (const Term::Operation& operation : term.operations) {
    largest = std::max({largest, std::abs(operation.factor), largest_number(operation.operands[0]),
                        largest_number(operation.operands[1])});
  }
  return largest;
}

}  // namespace exreg::sets
