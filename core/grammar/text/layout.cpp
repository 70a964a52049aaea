#include "core/grammar/text/layout.h"

#include <algorithm>
#include <array>

#include "core/grammar/text/comments.h"
#include "core/grammar/text/names.h"
#include "core/grammar/text/rule_ends.h"
#include "core/support/characters.h"
#include "core/support/limits.h"
#include "core/support/quotes.h"

namespace exreg {
namespace {

// U+F0AE and U+F0E0 are the arrows of the Symbol and Wingdings fonts, as pasted from slides.
// clang-format off
constexpr auto kArrows = std::to_array<Spelling<Arrow>>({
    {U"->", Arrow::kThin}, {U"-->", Arrow::kThin}, {U"--->", Arrow::kThin}, {U"→", Arrow::kThin},
    {U"⟶", Arrow::kThin}, {U"-→", Arrow::kThin}, {U"↦", Arrow::kThin}, {U"⇾", Arrow::kThin},
    {U"➔", Arrow::kThin}, {U"➝", Arrow::kThin}, {U"➞", Arrow::kThin}, {U"🡪", Arrow::kThin},
    {U"\uF0AE", Arrow::kThin}, {U"\uF0E0", Arrow::kThin},
    {U"::=", Arrow::kBnf}, {U"⩴", Arrow::kBnf}, {U"∷=", Arrow::kBnf},
    {U"=>", Arrow::kDouble}, {U"==>", Arrow::kDouble}, {U"⇒", Arrow::kDouble},
    {U"⟹", Arrow::kDouble}, {U":=", Arrow::kAssign}, {U"≔", Arrow::kAssign},
    {U":", Arrow::kColon}, {U"=", Arrow::kEquals},
});
// clang-format on

// A colon or an equals sign is as often a terminal, or part of a title.
bool is_sure(Arrow arrow) { return arrow < Arrow::kAssign; }

// "Head ->"
struct Opening {
  std::u32string head;
  Place place;
  Arrow arrow;
  std::u32string_view arrow_text;
  Scanner rest;
};

// Yacc's users put the colon on the line after the head.
std::optional<Opening> opening_at(Scanner in) {
  in.skip_blanks();
  const Place place = in.place();
  auto head = accept_name(in);
  if (!head) return std::nullopt;
  in.skip_space();
  const Scanner arrow_start = in;
  const auto arrow = accept_arrow(in);
  if (!arrow) return std::nullopt;
  return Opening{std::move(*head), place, *arrow, arrow_start.until(in).rest(), in};
}

// Moves past "1.", "(2)", "a)" or a bullet.
bool skip_numbering(Scanner& in) {
  if (is_one_of(in.peek(), U"•◦▪‣·-*>\uF0B7\uF0A7")) {
    in.take();
    return true;
  }
  const bool is_enclosed = in.accept(U'(') || in.accept(U'[');
  const std::u32string_view label = in.take_while(is_alphanumeric);
  if (label.empty() || label.size() > 4) return false;
  const bool is_number = !is_enclosed && std::ranges::all_of(label, is_digit);
  return is_one_of(in.take(), is_number ? U".): \t" : U".)]");
}

struct LineStart {
  Opening opening;
  bool opens_brace = false;
};

// A rule at the start of a line, perhaps after a number, "Exercise 2:" or "P = {".
std::optional<LineStart> rule_at(Scanner in) {
  in.skip_blanks();
  auto plain = opening_at(in);
  if (plain && is_sure(plain->arrow)) return LineStart{*plain};
  if (Scanner ahead = in; skip_numbering(ahead)) {
    auto numbered = opening_at(ahead);
    if (numbered && is_sure(numbered->arrow)) return LineStart{*numbered};
  }
  in.take_while([](char32_t c) { return is_alphanumeric(c) || is_blank(c) || c == U'_'; });
  const bool is_labelled = in.accept(U':') || in.accept(U'=');
  in.skip_blanks();
  const bool opens_brace = in.accept(U'{');
  if (auto labelled = opening_at(in); labelled && (is_labelled || opens_brace)) {
    if (is_sure(labelled->arrow)) return LineStart{*labelled, opens_brace};
  }
  if (plain) return LineStart{*plain};
  return std::nullopt;
}

std::optional<Arrow> surest_arrow(Scanner in) {
  std::optional<Arrow> surest;
  for (; !in.at_end(); in.take_line()) {
    const auto rule = rule_at(in);
    if (rule && (!surest || rule->opening.arrow < *surest)) surest = rule->opening.arrow;
  }
  return surest;
}

// Refuses a line with an arrow that does not follow a single name.
void check_left_side(const Scanner& line) {
  for (Scanner in = line; !in.at_end(); skip_piece(in)) {
    if (line.peek() == U'|') return;
    Scanner ahead = in;
    const auto arrow = accept_arrow(ahead);
    if (!arrow || !is_sure(*arrow)) continue;
    const Scanner left = line.until(in).trimmed();
    if (left.at_end()) in.fail("The nonterminal before this arrow is missing.");
    left.fail("The left side " + cited(left.rest()) +
              " is not one name. In a context-free grammar it is a single nonterminal, such as S, "
              "E' or <noun phrase>.");
  }
}

class Cutter {
 public:
  Cutter(const Text& text, Arrow arrow) : in_(text), layout_{.arrow = arrow} {}

  Layout cut() {
    while (!in_.at_end()) {
      auto rule = rule_at(in_);
      if (rule && rule->opening.arrow == layout_.arrow) {
        has_open_brace_ |= rule->opens_brace;
        read_rules(rule->opening);
      } else {
        read_other_line(rule);
      }
    }
    if (has_open_brace_) drop_closing_brace();
    return std::move(layout_);
  }

 private:
  // Reads to the end of the line.
  void read_rules(Opening opening) {
    in_ = opening.rest;
    body_start_ = in_;
    while (!in_.at_end() && in_.peek() != U'\n') {
      const char32_t c = in_.peek();
      if (is_one_of(c, is_sure(layout_.arrow) ? U",;." : U";")) {
        Scanner ahead = in_;
        ahead.take();
        auto next = opening_at(ahead);
        if (next && next->arrow == layout_.arrow && next->rest.place().line == in_.place().line) {
          add_rule(opening, c);
          opening = std::move(*next);
          in_ = body_start_ = opening.rest;
          continue;
        }
      }
      if (is_sure(layout_.arrow) && in_.looks_at(opening.arrow_text)) {
        in_.fail(
            "This is a second arrow in one rule. Start each rule on a line of its own, or "
            "write the terminal in quotes.");
      }
      skip_piece(in_);
    }
    add_rule(opening, 0);
    in_.take();
  }

  void add_rule(const Opening& opening, char32_t separator) {
    require_within(limits::kProductions, layout_.rules.size() + 1, opening.place);
    layout_.rules.push_back({opening.head, opening.place, body_start_.until(in_), separator});
  }

  void read_other_line(const std::optional<LineStart>& other) {
    const Scanner start = in_;
    const Scanner line = in_.take_line().trimmed();
    if (line.at_end()) return;
    if (other && is_sure(other->opening.arrow)) refuse_other_arrow(line);
    Scanner ahead = line;
    if (!layout_.rules.empty() && accept_arrow(ahead) == layout_.arrow) {
      // An arrow under the one above repeats its head.
      in_ = start;
      in_.skip(ahead.offset() - start.offset());
      read_rules(
          {layout_.rules.back().head, line.place(), layout_.arrow, line.until(ahead).rest(), in_});
      return;
    }
    check_left_side(line);
    if (Scanner directive = line; layout_.rules.empty() || accept_start_directive(directive)) {
      has_open_brace_ |= line.rest().ends_with(U'{');
      layout_.titles.push_back(line);
      return;
    }
    if (other && is_sure(layout_.arrow)) refuse_other_arrow(line);
    layout_.rules.back().body = body_start_.until(in_);
  }

  [[noreturn]] static void refuse_other_arrow(const Scanner& line) {
    line.fail(
        "This line has another kind of arrow than the other rules. Use one kind throughout, "
        "or start the line with # if it is no rule.");
  }

  void drop_closing_brace() {
    Scanner& body = layout_.rules.back().body;
    const std::u32string_view text = body.rest();
    const std::size_t brace = text.find_last_not_of(U" \t\n.)");
    if (brace != std::u32string_view::npos && text[brace] == U'}') {
      body = body.without_last(text.size() - brace);
    }
  }

  Scanner in_;
  Scanner body_start_ = in_;
  Layout layout_;
  bool has_open_brace_ = false;
};

}  // namespace

std::optional<Arrow> accept_arrow(Scanner& in) {
  if (in.peek() < 0x80 && !is_one_of(in.peek(), U"-:=")) return std::nullopt;
  return in.accept_any(kArrows);
}

Layout lay_out(const Text& text) {
  Scanner in(text);
  const auto arrow = surest_arrow(in);
  Layout layout;
  if (arrow) layout = Cutter(text, *arrow).cut();
  if (layout.rules.empty()) {
    const Scanner first = in.trimmed();
    while (!in.at_end()) check_left_side(in.take_line());
    first.fail(
        "Expected a rule such as S -> aSb | ε. A set goes in braces, { a^n b^n | n >= 0 }, and a "
        "regular expression between slashes, /(ab)*/.");
  }
  settle_rule_ends(layout);
  return layout;
}

}  // namespace exreg
