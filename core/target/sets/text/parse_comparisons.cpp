#include <algorithm>
#include <array>
#include <utility>

#include "core/support/characters.h"
#include "core/target/sets/text/parser.h"

namespace exreg::sets {
namespace {

using Kind = Syntax::Kind;

struct Relation {
  Kind kind;
  bool is_negated = false;
  bool is_congruence = false;
};

// clang-format off
constexpr auto kRelations = std::to_array<Spelling<Relation>>({
    {U"=", {Kind::kEqual}}, {U"==", {Kind::kEqual}},
    {U"≠", {Kind::kEqual, true}}, {U"!=", {Kind::kEqual, true}}, {U"<>", {Kind::kEqual, true}},
    {U"/=", {Kind::kEqual, true}}, {U"=/=", {Kind::kEqual, true}}, {U"~=", {Kind::kEqual, true}},
    {U"=\u0338", {Kind::kEqual, true}}, {U"\u0338=", {Kind::kEqual, true}},
    {U"≡", {Kind::kEqual, false, true}}, {U"≢", {Kind::kEqual, true, true}},
    {U"<", {Kind::kLess}}, {U">", {Kind::kGreater}},
    {U"<=", {Kind::kAtMost}}, {U"=<", {Kind::kAtMost}}, {U"≤", {Kind::kAtMost}},
    {U"⩽", {Kind::kAtMost}}, {U"≦", {Kind::kAtMost}},
    {U">=", {Kind::kAtLeast}}, {U"≥", {Kind::kAtLeast}}, {U"⩾", {Kind::kAtLeast}},
    {U"≧", {Kind::kAtLeast}},
});

// Each with its least member.
constexpr auto kNaturals = std::to_array<Spelling<int>>({
    {U"_0", 0}, {U"_{0}", 0}, {U"0", 0}, {U"^0", 0}, {U"^{0}", 0},
    {U"+", 1}, {U"^+", 1}, {U"^{+}", 1}, {U"_+", 1}, {U"_{+}", 1}, {U"*", 1}, {U"^*", 1},
    {U"^{*}", 1}, {U"_1", 1}, {U"_{1}", 1}, {U"_{>0}", 1},
});
// clang-format on

bool is_relation(Scanner in) {
  in.skip_space();
  return in.accept_any(kRelations).has_value() || is_one_of(in.peek(), U"∈∉∊");
}

bool goes_up(Kind kind) { return kind == Kind::kLess || kind == Kind::kAtMost; }

}  // namespace

Syntax Parser::number_relation() {
  const std::vector<Syntax> subjects = number_list(true);
  std::vector<Syntax> parts;
  const Scanner predicate = in_;
  for (const Syntax& subject : subjects) {
    in_ = predicate;
    auto part = property(subject);
    if (!part) return chain(subjects);
    parts.push_back(std::move(*part));
  }
  return joined(Kind::kAnd, std::move(parts));
}

// "m, n" in "m, n > 0" and in "0 < m, n", but not in "0 < m, n > 0".
std::vector<Syntax> Parser::number_list(bool is_left_side) {
  std::vector<Syntax> numbers;
  numbers.push_back(sum());
  if (is_left_side) {
    while (accept(U",")) numbers.push_back(sum());
    return numbers;
  }
  const Scanner after_first = in_;
  while (accept(U",")) {
    Scanner ahead = in_;
    ahead.skip_space();
    const bool is_plain = is_digit(ahead.peek()) ? !ahead.take_while(is_digit).empty()
                                                 : is_letter(take_name(ahead)[0]);
    const bool is_dots = accept_dots();
    ahead.skip_space();
    const bool ends =
        is_one_of(ahead.peek(), U",})") || ahead.looks_at(U"and") || ahead.looks_at(U"or");
    if (!is_dots && !(is_plain && ends)) {
      in_ = after_first;
      numbers.resize(1);
      break;
    }
    numbers.push_back(is_dots ? node(Kind::kList) : sum());
  }
  return numbers;
}

Syntax Parser::chain(std::vector<Syntax> left) {
  std::vector<Syntax> parts;
  bool has_inequation = false;
  peek();
  if (in_.looks_at(U"=>"))
    in_.fail("“=>” could mean “at least” or “implies”. Write >= for the first.");
  if (!is_relation(in_)) in_.expected("a comparison such as =, <, >= or “is even”");
  for (Scanner sign = in_; const auto relation = in_.accept_any(kRelations); peek(), sign = in_) {
    if (relation->is_negated && std::exchange(has_inequation, true)) {
      sign.fail(
          "This could say that all three differ, or only the neighbours. Write each pair, as "
          "in i ≠ j and j ≠ k.");
    }
    const bool is_equation = relation->kind == Kind::kEqual;
    const std::vector<Syntax> right = number_list(false);
    if (!is_equation) check_double_bound(left, right, relation->kind);
    for (const Syntax& x : left) {
      std::vector<Syntax> holds;
      if (is_equation && right.size() > 1) {
        holds.push_back(one_of(x, right));
      } else if (is_equation) {
        const Scanner modulus = in_;
        holds.push_back(congruence(x, copy_of(right[0]), relation->is_congruence));
        if (&x != &left.back()) in_ = modulus;
      }
      for (const Syntax& y : right) {
        if (y.kind == Kind::kList && !is_equation)
          y.fail("What these dots leave out is not clear.");
        if (!is_equation) holds.push_back(node(relation->kind, copy_of(x), copy_of(y)));
      }
      Syntax part = joined(Kind::kAnd, std::move(holds));
      parts.push_back(relation->is_negated ? node(Kind::kNot, std::move(part)) : std::move(part));
    }
    left = right;
  }
  return joined(Kind::kAnd, std::move(parts));
}

// 1 <= m, n <= 5
void Parser::check_double_bound(const std::vector<Syntax>& left, const std::vector<Syntax>& right,
                                Kind kind) const {
  Scanner ahead = in_;
  ahead.skip_space();
  if (left[0].kind != Kind::kNumber || right[0].kind != Kind::kVariable || ahead.peek() != U',')
    return;
  const Scanner comma = ahead;
  while (ahead.accept(U',')) {
    ahead.skip_space();
    if (!is_letter(ahead.peek()) || take_name(ahead) == right[0].text) return;
    ahead.skip_space();
  }
  const auto next = ahead.accept_any(kRelations);
  ahead.skip_space();
  if (!next || next->kind == Kind::kEqual || goes_up(next->kind) != goes_up(kind) ||
      take_name(ahead) == right[0].text) {
    return;
  }
  comma.fail(
      "This comma could join variables under both bounds, or part two comparisons. Write "
      "1 <= m <= 5 and 1 <= n <= 5, or 1 <= m and n <= 5.");
}

// n = m, n ≡ 1 (mod 3), n = 1 mod 3
Syntax Parser::congruence(const Syntax& left, Syntax right, bool is_explicit) {
  std::optional<Syntax> modulus;
  if (opens_modulus(in_)) {
    expect(U"(");
    expect(U"mod");
    modulus = sum();
    expect(U")");
  } else if (right.kind == Kind::kMod && left.kind != Kind::kMod && left.kind != Kind::kNumber) {
    if (!is_explicit && right.parts[0].kind != Kind::kNumber) {
      right.fail("This could be a congruence or a remainder. Write n ≡ m (mod 3), or m mod 3 = n.");
    }
    modulus = std::move(right.parts[1]);
    right = Syntax(std::move(right.parts[0]));
  }
  if (!modulus && is_explicit) in_.expected("a modulus, as in n ≡ 1 (mod 3)");
  if (!modulus) return node(Kind::kEqual, copy_of(left), std::move(right));
  const bool is_remainder = right.kind == Kind::kNumber && right.number < modulus->number;
  if (!is_remainder) right = node(Kind::kMod, std::move(right), copy_of(*modulus));
  return node(Kind::kEqual, node(Kind::kMod, copy_of(left), std::move(*modulus)), std::move(right));
}

std::optional<Syntax> Parser::property(const Syntax& number) {
  const Scanner start = in_;
  const auto has_remainder = [&](Syntax dividend, Syntax divisor, int remainder) {
    Syntax rest = node(Kind::kMod, std::move(dividend), std::move(divisor));
    return node(Kind::kEqual, std::move(rest), constant(remainder));
  };
  const bool has_verb = accept(U"is") || accept(U"are");
  if (has_verb) accept(U"both");
  bool is_negated = accept(U"not");
  if (has_verb) accept(U"a ") || accept(U"an ");
  std::optional<Syntax> holds;
  if (const bool is_odd = accept(U"odd"); is_odd || accept(U"even")) {
    holds = has_remainder(copy_of(number), constant(2), is_odd ? 1 : 0);
  } else if (accept(U"prime")) {
    holds = node(Kind::kPrime, copy_of(number));
  } else if (accept(U"multiple of") || accept(U"divisible by")) {
    holds = has_remainder(copy_of(number), sum(), 0);
  } else if (accept(U"divides")) {
    holds = has_remainder(sum(), copy_of(number), 0);
  } else if (const bool is_out = accept(U"∉");
             is_out || accept(U"∈") || accept(U"∊") || accept(U"in")) {
    is_negated = is_negated != is_out;
    holds = number_set(number);
  } else if (has_verb) {
    peek();
    in_.expected("“odd”, “even”, “prime” or “a multiple of”");
  } else {
    in_ = start;
    return std::nullopt;
  }
  accept(U"number");
  return is_negated ? node(Kind::kNot, std::move(*holds)) : std::move(*holds);
}

Syntax Parser::number_set(const Syntax& number) {
  peek();
  const Scanner start = in_;
  if (is_one_of(in_.peek(), U"ℕNℤZ")) {
    const bool is_natural = is_one_of(in_.take(), U"ℕN");
    const auto least = in_.accept_any(kNaturals);
    if (!least && !is_natural) start.fail("Variables here are natural numbers. Write n >= 0.");
    if (!least && !has_noted_naturals_) {
      has_noted_naturals_ = true;
      notes_->push_back({"ℕ is read as 0, 1, 2, …. Write n >= 1 to start at 1.", start.place()});
    }
    return node(Kind::kAtLeast, copy_of(number), constant(least.value_or(0)));
  }
  const auto refuse = [&] {
    number.fail("“" + to_text(number) +
                "” is read as a number here, and a number ranges over ℕ or a "
                "list such as {1, 2, 3}. A word variable must be part of the pattern.");
  };
  if (!accept(U"{") || !is_digit(peek())) refuse();
  const std::vector<Syntax> values = number_list(false);
  expect(U"}");
  if (is_one_of(in_.peek(), U"^*+")) refuse();
  return one_of(number, values);
}

// 1, 2, 3 or 0, 2, 4, ... or 1, ..., 5. A node of kind kList stands for the dots.
Syntax Parser::one_of(const Syntax& number, const std::vector<Syntax>& values) {
  std::vector<Syntax> parts;
  const auto dots = std::ranges::find(values, Kind::kList, &Syntax::kind);
  const bool are_numbers = std::ranges::all_of(values, [&](const Syntax& value) {
    return value.kind == Kind::kNumber || (dots != values.end() && &value == &*dots);
  });
  if (!are_numbers) {
    values[0].fail("This list could mean any of its members or all. Use “or” or “and” instead.");
  }
  if (dots == values.end()) {
    for (const Syntax& value : values) parts.push_back(node(Kind::kEqual, copy_of(number), value));
    return joined(Kind::kOr, std::move(parts));
  }
  const auto known = static_cast<std::size_t>(dots - values.begin());
  const int step = known > 1 ? values[1].number - values[0].number : 1;
  bool is_progression = step > 0 && values.size() <= known + 2;
  for (std::size_t i = 1; i < known; ++i) {
    is_progression = is_progression && values[i].number - values[i - 1].number == step;
  }
  if (!is_progression)
    dots->fail("What these dots leave out is not clear. Write a formula instead.");
  parts.push_back(node(Kind::kAtLeast, copy_of(number), values[0]));
  if (known + 1 < values.size())
    parts.push_back(node(Kind::kAtMost, copy_of(number), values.back()));
  if (step > 1) {
    Syntax rest = node(Kind::kMod, copy_of(number), constant(step));
    parts.push_back(node(Kind::kEqual, std::move(rest), constant(values[0].number % step)));
  }
  return joined(Kind::kAnd, std::move(parts));
}

}  // namespace exreg::sets
