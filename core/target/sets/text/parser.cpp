#include "core/target/sets/text/parser.h"

#include <algorithm>
#include <array>

#include "core/support/characters.h"
#include "core/support/limits.h"

namespace exreg::sets {
namespace {

constexpr auto kKeywords = std::to_array<std::u32string_view>(
    {U"and",  U"or",      U"AND",  U"OR",       U"not",       U"in",     U"is",
     U"are",  U"mod",     U"odd",  U"even",     U"prime",     U"for",    U"where",
     U"with", U"such",    U"s.t.", U"contains", U"does",      U"starts", U"begins",
     U"ends", U"divides", U"over", U"union",    U"intersect", U"minus"});

std::size_t size_of(const Syntax& syntax) {
  std::size_t size = 1;
  for (const Syntax& part : syntax.parts) size += size_of(part);
  return size;
}

std::size_t height_of(const Syntax& syntax) {
  std::size_t height = 0;
  for (const Syntax& part : syntax.parts) height = std::max(height, height_of(part));
  return height + 1;
}

}  // namespace

Parser::Level::Level(Parser& parser) : parser_(&parser) {
  require_within(limits::kNesting, ++parser.depth_, parser.in_.place());
}

Syntax Parser::parse() {
  find_alphabet();
  std::optional<Syntax> last;
  std::u32string last_name;
  for (peek(); !in_.at_end(); peek()) {
    if (!skip_alphabet()) {
      const Scanner start = in_;
      const auto name = accept_definition();
      if (last &&
          (last_name.empty() || (!name && !is_one_of(peek(), U"{(") && !is_capital(peek())))) {
        start.expected("∪, ∩, − or the end of the text");
      }
      last = set(Position::kOutside);
      last_name = name.value_or(U"");
      if (name) definitions_[*name] = *last;
      if (name) unused_.insert(*name);
    }
    peek();
    in_.take_while([](char32_t c) { return is_one_of(c, U",;."); });
  }
  if (!last) in_.expected("a set after the alphabet");
  unused_.erase(last_name);
  if (!unused_.empty()) {
    last->fail("Several sets are defined here, and the last does not use " +
               cited(*unused_.begin()) +
               ". Keep one, or combine them in a last line with ∪, ∩ or −.");
  }
  require_within(limits::kNesting, height_of(*last), last->place);
  return std::move(*last);
}

// Σ may be defined after its use.
void Parser::find_alphabet() {
  const Scanner start = in_;
  for (; !in_.at_end() && !definitions_.contains(U"Σ"); in_.take()) {
    if (is_one_of(in_.peek(), U"Σ∑o")) skip_alphabet();
  }
  in_ = start;
}

bool Parser::skip_alphabet() {
  const Scanner start = in_;
  accept(U"where") || accept(U"with");
  const bool is_over = accept(U"over");
  if (is_over && accept(U"the")) accept(U"alphabet");
  const bool is_named = (accept(U"Σ") || accept(U"∑")) && accept(U"=");
  if (!(is_over || is_named) || peek() != U'{') {
    in_ = start;
    return false;
  }
  definitions_[U"Σ"] = braces();
  return true;
}

// "L =", "L_1 :=" or "L(G) ="
std::optional<std::u32string> Parser::accept_definition() {
  const Scanner start = in_;
  if (!is_letter(peek())) return std::nullopt;
  std::u32string name = take_name(in_);
  name += in_.take_while([](char32_t c) { return is_alphanumeric(c) || c == U'\''; });
  if (in_.accept(U'(')) {
    in_.take_while([](char32_t c) { return is_alphanumeric(c) || is_one_of(c, U"_{}"); });
    in_.accept(U')');
  }
  if (accept(U"=") || accept(U":=") || accept(U"≔")) return name;
  in_ = start;
  return std::nullopt;
}

Syntax Parser::copy_of(const Syntax& definition) {
  size_ += size_of(definition);
  require_within(limits::kSetSize, size_, in_.place());
  return definition;
}

void Parser::count_part() { require_within(limits::kSetSize, ++size_, in_.place()); }

Syntax Parser::node(Kind kind, std::vector<Syntax> parts) {
  count_part();
  const Place place = parts.empty() ? in_.place() : parts[0].place;
  return {kind, place, std::move(parts)};
}

Syntax Parser::node(Kind kind, Syntax part) {
  std::vector<Syntax> parts;
  parts.push_back(std::move(part));
  return node(kind, std::move(parts));
}

Syntax Parser::node(Kind kind, Syntax left, Syntax right) {
  Syntax whole = node(kind, std::move(left));
  whole.parts.push_back(std::move(right));
  return whole;
}

Syntax Parser::joined(Kind kind, std::vector<Syntax> parts) {
  if (parts.size() == 1) return std::move(parts[0]);
  Syntax whole = node(kind);
  if (!parts.empty()) whole.place = parts[0].place;
  for (Syntax& part : parts) {
    if (part.kind == kind && (kind == Kind::kAnd || kind == Kind::kOr)) {
      std::ranges::move(part.parts, std::back_inserter(whole.parts));
    } else {
      whole.parts.push_back(std::move(part));
    }
  }
  return whole;
}

char32_t Parser::peek() {
  in_.skip_space();
  return in_.peek();
}

bool Parser::accept(std::u32string_view spelling) {
  Scanner ahead = in_;
  ahead.skip_space();
  if (!ahead.accept(spelling)) return false;
  in_ = ahead;
  return true;
}

void Parser::expect(std::u32string_view spelling) {
  peek();
  if (!accept(spelling)) in_.expected(cited(spelling));
}

bool Parser::accept_dots() { return accept(U"...") || accept(U"…") || accept(U"⋯"); }

// The "in" of "domain" is none.
bool Parser::is_at_keyword() const {
  Scanner ahead = in_;
  ahead.skip_space();
  return !ahead.follows_letter() &&
         std::ranges::any_of(kKeywords, [&](auto word) { return ahead.looks_at(word); });
}

// One character with its subscript.
std::u32string Parser::take_name(Scanner& in) {
  std::u32string name(1, in.take());
  Scanner ahead = in;
  if (!is_letter(name[0]) || !ahead.accept(U'_')) return name;
  const bool has_braces = ahead.accept(U'{');
  std::u32string script(has_braces ? ahead.take_while(is_alphanumeric) : U"");
  if (!has_braces && is_alphanumeric(ahead.peek())) script += ahead.take();
  if (script.empty() || (has_braces && !ahead.accept(U'}'))) return name;
  in = ahead;
  return name + U"_" + script;
}

}  // namespace exreg::sets
