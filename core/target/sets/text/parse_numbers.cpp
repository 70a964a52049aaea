#include <utility>

#include "core/support/characters.h"
#include "core/target/sets/text/parser.h"

namespace exreg::sets {

// Without braces an exponent is one letter or one number, so that a^nb^n reads as in LaTeX. But
// nobody who types a^2n means a²n.
Syntax Parser::exponent() {
  const Level level(*this);
  for (const std::u32string_view brackets : {U"{}", U"()"}) {
    if (!accept(brackets.substr(0, 1))) continue;
    const bool was_between_bars = std::exchange(is_between_bars_, false);
    Syntax inside = sum();
    expect(brackets.substr(1));
    is_between_bars_ = was_between_bars;
    return inside;
  }
  if (peek() == U'|') return between_bars();
  if (!is_alphanumeric(in_.peek())) in_.expected("an exponent such as n, 3, {2n+1}, * or R");
  const Scanner start = in_;
  Syntax value = is_digit(in_.peek()) ? constant(in_.take_number()) : variable();
  const char32_t next = in_.peek();
  if (value.kind == Kind::kNumber && is_letter(next) && in_.peek(1) != U'^') {
    const bool is_variable = scope_.exponents.contains({next}) || (next >= U'i' && next <= U't') ||
                             contains(in_.rest(), std::u32string{U'^', next});
    if (is_variable) value = node(Kind::kProduct, std::move(value), variable());
  }
  if (in_.peek() == U'^') {
    start.fail(
        "It is not clear where this exponent ends. Put it in braces, as in a^{n^2} or "
        "0^{2} 1^{3}.");
  }
  const bool goes_on = is_one_of(in_.peek(), U"+-*/") && is_alphanumeric(in_.peek(1));
  if ((goes_on || in_.peek() == U'!') && in_.peek(1) != U'=' && scope_.is_in_pattern) {
    in_.fail(cited(in_.rest().substr(0, 1)) +
             " could belong to the exponent or follow it. Put the "
             "exponent in braces, as in a^{n+1}, and a mark that is a letter in quotes.");
  }
  return value;
}

Syntax Parser::sum() {
  const Level level(*this);
  std::vector<Syntax> parts;
  for (bool is_first = true;; is_first = false) {
    const bool is_negative = accept(U"-");
    if (!is_negative && !is_first && !accept(U"+")) break;
    parts.push_back(is_negative ? node(Kind::kNegative, product()) : product());
  }
  const bool is_sum = parts.size() > 1;
  Syntax whole = joined(Kind::kSum, std::move(parts));
  const Scanner sign = in_;
  if (!accept(U"mod") && !accept(U"%")) return whole;
  Syntax modulus = peek() == U'{' ? exponent() : product();
  if (is_sum || is_one_of(peek(), U"+-")) {
    sign.fail(
        "It is not clear how much this “mod” takes in. Write (n + m) mod 2 or n + (m mod 2).");
  }
  return node(Kind::kMod, std::move(whole), std::move(modulus));
}

Syntax Parser::product() {
  std::vector<Syntax> parts;
  parts.push_back(factor());
  while (true) {
    const bool is_apart = is_space(in_.peek());
    Scanner ahead = in_;
    ahead.skip_space();
    const char32_t c = ahead.peek();
    if (is_one_of(c, U"/÷")) {
      ahead.fail("There is no division here. Multiply instead: 2m = n for m = n/2.");
    }
    if (is_one_of(c, U"*·⋅×")) {
      in_ = ahead;
      in_.take();
    } else {
      // 2n, 2 #a(w) and 3|w|, but "n m" is more likely a slip than a product.
      const bool is_coefficient = parts.back().kind == Kind::kNumber;
      const bool starts_factor = is_letter(c) || c == U'#' ||
                                 (c == U'(' && !opens_modulus(ahead)) ||
                                 (c == U'|' && !is_between_bars_ && is_coefficient);
      if (!starts_factor || is_at_keyword() || (is_apart && !is_coefficient)) break;
    }
    parts.push_back(factor());
  }
  return joined(Kind::kProduct, std::move(parts));
}

Syntax Parser::factor() {
  Syntax base = number_atom();
  if (!accept(U"^")) return base;
  return node(Kind::kPower, std::move(base), exponent());
}

Syntax Parser::number_atom() {
  if (is_digit(peek())) {
    Syntax number = constant(in_.take_number());
    if (in_.peek() == U'.' && is_digit(in_.peek(1)))
      in_.fail("Numbers here are whole. Multiply instead.");
    return number;
  }
  if (in_.peek() == U'(') return exponent();
  if (in_.peek() == U'|') return between_bars();
  if (accept(U"abs")) return node(Kind::kAbsolute, exponent());
  if (in_.looks_at(U"min") || in_.looks_at(U"max")) {
    const Kind kind = in_.peek(1) == U'i' ? Kind::kMin : Kind::kMax;
    in_.skip(3);
    expect(U"(");
    Syntax left = sum();
    expect(U",");
    Syntax whole = node(kind, std::move(left), sum());
    expect(U")");
    return whole;
  }
  if (auto measure = accept_measure()) return std::move(*measure);
  Scanner word = in_;
  if (!is_letter(in_.peek()) || is_at_keyword() || word.take_while(is_letter).size() > 2) {
    in_.expected("a number, a variable or a length such as |w|");
  }
  return variable();
}

// |w|, |w|_a, or an absolute value.
Syntax Parser::between_bars() {
  const Level level(*this);
  in_.take();
  const bool was_between_bars = std::exchange(is_between_bars_, true);
  const bool is_word = scope_.is_in_pattern ? is_letter(peek()) && peek() >= U'u' : starts_word();
  const bool was_in_pattern = std::exchange(scope_.is_in_pattern, false);
  Syntax inside = is_word ? sequence(Position::kCondition) : sum();
  expect(U"|");
  const bool is_count =
      is_word && (in_.accept(U'_') || (is_alphanumeric(in_.peek()) && !is_at_keyword()));
  Syntax whole = node(is_word ? Kind::kLength : Kind::kAbsolute, std::move(inside));
  if (is_count) whole = node(Kind::kCount, std::move(whole.parts[0]), counted());
  is_between_bars_ = was_between_bars;
  scope_.is_in_pattern = was_in_pattern;
  return whole;
}

// len(w), #a(w), #_a(w), #(a, w), n_a(w)
std::optional<Syntax> Parser::accept_measure() {
  const Level level(*this);
  if (!is_at_measure()) return std::nullopt;
  const bool was_in_pattern = std::exchange(scope_.is_in_pattern, false);
  std::optional<Syntax> part;
  if (accept(U"len") || accept(U"length")) {
    expect(U"(");
  } else if (in_.looks_at(U"#(") && in_.peek(2) != U'(') {
    in_.skip(2);
    part = sequence(Position::kGroup);
    expect(U",");
  } else {
    const bool is_hash = in_.take() == U'#';
    const bool is_script = in_.accept(U'_');
    std::vector<Syntax> letters;
    do {
      letters.push_back(counted());
    } while (is_hash && !is_script && is_alphanumeric(in_.peek()));
    part = joined(Kind::kSequence, std::move(letters));
    expect(U"(");
  }
  Syntax word = sequence(Position::kGroup);
  expect(U")");
  scope_.is_in_pattern = was_in_pattern;
  return part ? node(Kind::kCount, std::move(word), std::move(*part))
              : node(Kind::kLength, std::move(word));
}

bool Parser::is_at_measure() const {
  if (in_.peek() == U'#' || in_.looks_at(U"len") || in_.looks_at(U"length")) return true;
  Scanner ahead = in_;
  if (!is_one_of(in_.peek(), U"nN")) return false;
  // Copied from a PDF file, n_a(w) is na(w).
  if (take_name(ahead).size() == 1 && !is_one_of(ahead.take(), U"abc01")) return false;
  return ahead.peek() == U'(';
}

Syntax Parser::counted() {
  if (!accept(U"{")) return letter();
  Syntax part = is_one_of(peek(), U"()") ? letter() : sequence(Position::kGroup);
  if (peek() == U',') in_.fail("Count one letter at a time, as in |w|_a + |w|_b.");
  expect(U"}");
  return part;
}

Syntax Parser::variable() {
  Syntax leaf = node(Kind::kVariable);
  leaf.text = take_name(in_);
  if (leaf.text == U"ℓ") leaf.text = U"l";
  if (scope_.is_in_pattern) scope_.exponents.insert(leaf.text);
  return leaf;
}

Syntax Parser::constant(int number) {
  Syntax leaf = node(Kind::kNumber);
  leaf.number = number;
  return leaf;
}

bool Parser::opens_modulus(Scanner in) {
  in.skip_space();
  const bool is_open = in.accept(U'(');
  in.skip_space();
  return is_open && in.looks_at(U"mod");
}

}  // namespace exreg::sets
