#include <algorithm>

#include "core/support/limits.h"
#include "core/support/scanner.h"
#include "core/target/sets/text/compiler.h"

namespace exreg::sets {

bool Compiler::has_choices(const Syntax& pattern) {
  if (pattern.kind == Kind::kSequence) return std::ranges::any_of(pattern.parts, has_choices);
  if (pattern.kind == Kind::kRepeat || pattern.kind == Kind::kReverse) {
    return has_choices(pattern.parts[0]);
  }
  return pattern.kind != Kind::kLetter && pattern.kind != Kind::kQuoted;
}

void Compiler::append_piece(Piece piece) {
  std::vector<Item>& items = builder_.items;
  if (!piece.variable && !items.empty() && items.back().kind == Item::Kind::kPiece &&
      !items.back().piece.variable) {
    items.back().piece.letters += piece.letters;
    require_within(limits::kStringLength, items.back().piece.letters.size(), place_);
  } else if (piece.variable || !piece.letters.empty()) {
    items.push_back({.piece = std::move(piece)});
    require_within(limits::kSetSize, items.size(), place_);
  }
}

void Compiler::name_words(const Syntax& pattern) {
  for (const Syntax& part : pattern.parts) name_words(part);
  const std::u32string& name = pattern.text;
  if (pattern.kind != Kind::kLetter || !domains_.contains(name) || words_.contains(name)) return;
  if (open_groups_ > 0) {
    pattern.fail(cited(name) + " must occur once before it is repeated: write w w^n.");
  }
  words_[name] = add_variable(pattern.place);
}

void Compiler::append(const Syntax& pattern, bool is_reversed) {
  const std::vector<Syntax>& parts = pattern.parts;
  if (pattern.kind == Kind::kSequence) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      append(parts[is_reversed ? parts.size() - 1 - i : i], is_reversed);
    }
  } else if (pattern.kind == Kind::kReverse) {
    append(parts[0], !is_reversed);
  } else if (parts.empty() && pattern.kind != Kind::kList) {
    name_words(pattern);
    Piece piece = phrase(pattern)[0];
    piece.is_reversed = is_reversed && piece.variable;
    append_piece(std::move(piece));
  } else if (pattern.kind <= Kind::kPlus && !has_choices(parts[0])) {
    append_repeat(pattern, is_reversed);
  } else {
    append_choices(pattern, is_reversed);
  }
}

// Repeats of one and the same string.
void Compiler::append_repeat(const Syntax& pattern, bool is_reversed) {
  const Syntax& base = pattern.parts[0];
  if (pattern.kind != Kind::kRepeat && !is_phrase(base)) {
    pattern.fail(
        "The exponents under this star could be the same in every repeat or not. Write "
        "(a^n b)^m for the first, or (a^* b)^* for the second.");
  }
  if (is_phrase(pattern)) {
    name_words(base);
    Phrase pieces = phrase(pattern);
    if (is_reversed) reverse(pieces);
    for (Piece& piece : pieces) append_piece(std::move(piece));
    return;
  }
  const Slot count =
      pattern.kind == Kind::kRepeat ? slot_for(pattern.parts[1]) : add_slot(pattern.place);
  if (pattern.kind == Kind::kPlus) {
    builder_.condition.parts.push_back({Condition::Kind::kAtLeastZero, Term::of(count) - Term{1}});
  }
  std::vector<Item>& items = builder_.items;
  const std::size_t open = items.size();
  items.push_back({.kind = Item::Kind::kOpen, .count = count});
  ++open_groups_;
  append(base, is_reversed);
  --open_groups_;
  if (items.size() == open + 2 && !items.back().piece.variable) {
    items[open] = {Item::Kind::kRun, std::move(items.back().piece), count};
    items.pop_back();
  } else {
    items[open].partner = items.size();
    items.push_back({.kind = Item::Kind::kClose, .count = count, .partner = open});
  }
}

// What can be any of several strings is a variable with no name.
void Compiler::append_choices(const Syntax& pattern, bool is_reversed) {
  const auto append_any = [&](const SetPointer& set) {
    const std::size_t variable = add_variable(pattern.place);
    confine(variable, {set});
    append_piece({.variable = variable, .is_reversed = is_reversed});
  };
  if (pattern.kind != Kind::kPlus && pattern.kind != Kind::kRepeat) {
    append_any(inner(pattern));
    return;
  }
  const SetPointer part = inner(pattern.parts[0]);
  const bool is_fixed = pattern.kind == Kind::kRepeat && pattern.parts[1].kind == Kind::kNumber;
  if (pattern.kind == Kind::kPlus && !part->lengths.meets({0, 0})) {
    append_any(star(part));
    const Term length = Term::of(builder_.variables.back().length);
    builder_.condition.parts.push_back({Condition::Kind::kAtLeastZero, length - Term{1}});
  } else if (pattern.kind == Kind::kPlus) {
    append_any(part);
    append_any(star(part));
  } else if (is_fixed && !part->lengths.is_point()) {
    for (int i = 0; i < pattern.parts[1].number; ++i) append_any(part);
  } else {
    append_any(star(part));
    count_pieces(pattern, *part, builder_.variables.size() - 1);
  }
}

// For A^n, where the length of a word says how many members of A it has.
void Compiler::count_pieces(const Syntax& repeat, const Set& part, std::size_t variable) {
  if (!part.lengths.is_point()) {
    repeat.fail(
        "A variable exponent needs a set whose strings all have one length, as in {a,b}^n. "
        "Use ^* or a number here.");
  }
  const Term count = Term::of(slot_for(repeat.parts[1]));
  const Term length = Term::of(builder_.variables[variable].length);
  builder_.condition.parts.push_back(
      {Condition::Kind::kZero, length - Term().add(count, part.lengths.low)});
}

}  // namespace exreg::sets
