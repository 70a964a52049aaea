#include <algorithm>
#include <utility>

#include "core/support/limits.h"
#include "core/support/scanner.h"
#include "core/target/sets/text/compiler.h"

namespace exreg::sets {
namespace {

using Operator = Term::Operator;

void append_to(Phrase& phrase, const Phrase& more, Place place) {
  for (const Piece& piece : more) {
    if (piece.variable || phrase.empty() || phrase.back().variable) {
      phrase.push_back(piece);
    } else {
      phrase.back().letters += piece.letters;
    }
    require_within(limits::kStringLength, phrase.back().letters.size(), place);
    require_within(limits::kSetSize, phrase.size(), place);
  }
}

}  // namespace

void reverse(Phrase& phrase) {
  std::ranges::reverse(phrase);
  for (Piece& piece : phrase) {
    std::ranges::reverse(piece.letters);
    piece.is_reversed = piece.variable && !piece.is_reversed;
  }
}

Slot Compiler::add_slot(Place place) {
  require_within(limits::kVariables, builder_.slots + 1, place);
  return static_cast<Slot>(builder_.slots++);
}

Slot Compiler::slot_for(const Syntax& exponent) {
  if (exponent.kind == Kind::kVariable) return term(exponent).linear[0].slot;
  // An exponent may measure a word that the pattern has further on.
  const Slot slot = add_slot(exponent.place);
  exponents_.emplace_back(slot, &exponent);
  return slot;
}

Slot Compiler::count_slot(std::size_t variable, const Word& part, Place place) {
  std::vector<Variable::Count>& counts = builder_.variables[variable].counts;
  const auto known = std::ranges::find(counts, part, &Variable::Count::part);
  if (known != counts.end()) return known->slot;
  counts.push_back({part, add_slot(place)});
  return counts.back().slot;
}

Term Compiler::term(const Syntax& number) {
  Term value = unchecked_term(number);
  if (largest_number(value) > static_cast<Number>(limits::kNumber.most)) {
    refuse(limits::kNumber, number.place);
  }
  return value;
}

Term Compiler::unchecked_term(const Syntax& number) {
  if (number.kind == Kind::kNumber) return {static_cast<Number>(number.number)};
  if (number.kind == Kind::kLength || number.kind == Kind::kCount) return measure(number);
  if (number.kind == Kind::kVariable) {
    if (!numbers_.contains(number.text)) {
      numbers_[number.text] = add_slot(number.place);
      if (!is_in_pattern_) hidden_[number.text] = {number.place, false};
    }
    const auto hidden = hidden_.find(number.text);
    if (hidden != hidden_.end() && is_in_equation_ && is_positive_) hidden->second.second = true;
    return Term::of(numbers_[number.text]);
  }
  Term value = term(number.parts[0]);
  if (number.kind == Kind::kNegative) return Term() - value;
  if (number.kind == Kind::kAbsolute) return Term::of(Operator::kAbsolute, std::move(value), {});
  for (const Syntax& part : std::span(number.parts).subspan(1)) {
    Term next = term(part);
    if (number.kind == Kind::kSum) {
      value.add(next);
      continue;
    }
    if (number.kind == Kind::kMod && next.is_constant() && next.constant < 1) {
      part.fail("A modulus must be at least 1.");
    }
    Operator op = Operator::kTimes;
    if (number.kind == Kind::kPower) op = Operator::kPower;
    if (number.kind == Kind::kMod) op = Operator::kMod;
    if (number.kind == Kind::kMin) op = Operator::kMin;
    if (number.kind == Kind::kMax) op = Operator::kMax;
    value = Term::of(op, std::move(value), std::move(next));
    if (largest_number(value) > static_cast<Number>(limits::kNumber.most)) break;
  }
  return value;
}

Term Compiler::measure(const Syntax& number) {
  const Phrase word = phrase(number.parts[0]);
  Word part;
  if (number.kind == Kind::kCount) {
    const Phrase counted = phrase(number.parts[1]);
    if (counted.size() != 1 || counted[0].variable ||
        (counted[0].letters.size() > 1 && word.size() > 1)) {
      number.fail(
          "Count a letter, as in |w|_a, or a fixed string in one variable, as in |w|_{ab}.");
    }
    part = counted[0].letters;
  }
  if (std::ranges::none_of(word, [](const Piece& piece) { return piece.variable.has_value(); })) {
    number.fail("Say which strings “" + to_text(number.parts[0]) +
                "” stands for, as in w ∈ {a,b}*.");
  }
  Term total;
  for (const Piece& piece : word) {
    if (!piece.variable) {
      total.constant += part.empty() ? static_cast<Number>(piece.letters.size())
                                     : occurrences(part, piece.letters).low;
    } else if (part.empty()) {
      total.add(Term::of(builder_.variables[*piece.variable].length));
    } else {
      const Word seen = piece.is_reversed ? Word(part.rbegin(), part.rend()) : part;
      total.add(Term::of(count_slot(*piece.variable, seen, number.place)));
    }
  }
  return total;
}

// Whether the pattern is one string once its word variables are known.
bool Compiler::is_phrase(const Syntax& pattern) {
  if (pattern.kind == Kind::kRepeat) {
    const Syntax& count = pattern.parts[1];
    return count.kind == Kind::kNumber && count.number > 0 && is_phrase(pattern.parts[0]);
  }
  if (pattern.kind == Kind::kSequence || pattern.kind == Kind::kReverse) {
    return std::ranges::all_of(pattern.parts, is_phrase);
  }
  return pattern.kind == Kind::kLetter || pattern.kind == Kind::kQuoted;
}

Phrase Compiler::phrase(const Syntax& pattern) {
  if (!is_phrase(pattern)) {
    pattern.fail("Only letters, word variables and their reversals can stand here.");
  }
  if (pattern.kind == Kind::kLetter && words_.contains(pattern.text)) {
    return {{.variable = words_[pattern.text]}};
  }
  if (pattern.kind == Kind::kLetter) letters_.emplace(pattern.text, pattern.place);
  if (!pattern.text.empty()) return {{Word(1, lexicon_->symbol(pattern.text))}};
  Phrase whole;
  if (pattern.kind == Kind::kRepeat) {
    const Phrase once = phrase(pattern.parts[0]);
    for (int i = 0; i < pattern.parts[1].number; ++i) append_to(whole, once, pattern.place);
    return whole;
  }
  for (const Syntax& part : pattern.parts) append_to(whole, phrase(part), part.place);
  if (pattern.kind == Kind::kReverse) reverse(whole);
  return whole;
}

Condition Compiler::condition(const Syntax& syntax) {
  if (syntax.kind >= Kind::kSame) return word_condition(syntax);
  if (syntax.kind == Kind::kPrime) return {Condition::Kind::kPrime, term(syntax.parts[0])};
  if (syntax.kind >= Kind::kEqual) return comparison(syntax);
  if (syntax.kind == Kind::kNot) {
    is_positive_ = !is_positive_;
    Condition opposite = negated(condition(syntax.parts[0]));
    is_positive_ = !is_positive_;
    return opposite;
  }
  Condition whole{syntax.kind == Kind::kAnd ? Condition::Kind::kAll : Condition::Kind::kAny};
  for (const Syntax& part : syntax.parts) whole.parts.push_back(condition(part));
  return whole;
}

Condition Compiler::comparison(const Syntax& syntax) {
  is_in_equation_ = syntax.kind == Kind::kEqual;
  const Term left = term(syntax.parts[0]);
  const Term right = term(syntax.parts[1]);
  is_in_equation_ = false;
  if (syntax.kind == Kind::kEqual) return {Condition::Kind::kZero, left - right};
  const bool goes_up = syntax.kind == Kind::kLess || syntax.kind == Kind::kAtMost;
  Term gap = goes_up ? right - left : left - right;
  if (syntax.kind == Kind::kLess || syntax.kind == Kind::kGreater) --gap.constant;
  return {Condition::Kind::kAtLeastZero, std::move(gap)};
}

Condition Compiler::word_condition(const Syntax& syntax) {
  const Syntax& object = syntax.parts[1];
  Phrase left = phrase(syntax.parts[0]);
  if (std::ranges::none_of(left, [](const Piece& piece) { return piece.variable.has_value(); }) &&
      !left.empty()) {
    syntax.fail("Say once and for all which strings “" + to_text(syntax.parts[0]) +
                "” stands for, as in { w ∈ {a,b}* | … }.");
  }
  if (syntax.kind == Kind::kIn || (syntax.kind == Kind::kSame && !is_phrase(object))) {
    return membership(std::move(left), inner(object));
  }
  Condition::Kind kind = Condition::Kind::kSame;
  if (syntax.kind == Kind::kStartsWith) kind = Condition::Kind::kStartsWith;
  if (syntax.kind == Kind::kEndsWith) kind = Condition::Kind::kEndsWith;
  if (syntax.kind == Kind::kContains) kind = Condition::Kind::kContains;
  Condition relation{.kind = kind, .left = std::move(left), .right = phrase(object)};
  check_letters(relation, object);
  return relation;
}

// In w = uu, a u that is not in the pattern would be a letter that no w has.
void Compiler::check_letters(const Condition& relation, const Syntax& object) const {
  Alphabet known;
  for (const Piece& piece : relation.left) {
    extend_alphabet(known, piece.letters);
    if (!piece.variable) continue;
    const Alphabet& letters = builder_.variables[*piece.variable].letters;
    extend_alphabet(known, {letters.data(), letters.size()});
  }
  for (const Piece& piece : relation.right) {
    for (const Symbol symbol : piece.letters) {
      if (std::ranges::binary_search(known, symbol)) continue;
      object.fail("“" + lexicon_->spell(symbol) +
                  "” is no letter of this word, and no variable of "
                  "the pattern. Write the form before the bar, as in { uu | u ∈ {a,b}* }.");
    }
  }
}

Condition Compiler::membership(Phrase subject, const SetPointer& set) {
  const auto variable =
      subject.size() == 1 && !subject[0].is_reversed ? subject[0].variable : std::nullopt;
  if (variable && is_simple(*set)) return inlined(*variable, set->builder);
  return {.kind = Condition::Kind::kIn, .left = std::move(subject), .set = set};
}

Condition Compiler::inlined(std::size_t variable, const Builder& simple) {
  const Variable& theirs = simple.variables[0];
  const Slot length = builder_.variables[variable].length;
  std::vector<Slot> slots(simple.slots, length);
  for (const auto& [part, slot] : theirs.counts) slots[slot] = count_slot(variable, part, place_);
  Condition whole = simple.condition;
  for_each_leaf(whole, [&](Condition& leaf) {
    for_each_slot(leaf.term, [&](Slot& slot) { slot = slots[slot]; });
    for (Phrase* side : {&leaf.left, &leaf.right}) {
      for (Piece& piece : *side) {
        if (piece.variable) piece.variable = variable;
      }
    }
  });
  for (const Symbol letter : builder_.variables[variable].letters) {
    if (std::ranges::binary_search(theirs.letters, letter)) continue;
    whole.parts.push_back(
        {Condition::Kind::kZero, Term::of(count_slot(variable, {letter}, place_))});
  }
  return whole;
}

}  // namespace exreg::sets
