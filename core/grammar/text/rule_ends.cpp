#include "core/grammar/text/rule_ends.h"

#include <algorithm>

#include "core/support/characters.h"
#include "core/support/quotes.h"

namespace exreg {
namespace {

// The mark at the end of a rule, or 0.
char32_t end_mark(const RuleText& rule) {
  if (rule.separator != 0) return rule.separator;
  const std::u32string_view text = rule.body.trimmed().rest();
  if (text.ends_with(U"...")) return 0;
  return !text.empty() && is_one_of(text.back(), U".;,") ? text.back() : 0;
}

Scanner before_mark(const RuleText& rule) {
  if (rule.separator != 0 || end_mark(rule) == 0) return rule.body;
  Scanner end = rule.body;
  end.skip(end.rest().rfind(end_mark(rule)));
  return rule.body.until(end);
}

// The marks that stand within a rule, where they can only be terminals.
std::u32string marks_inside(const Layout& layout) {
  std::u32string marks;
  for (const RuleText& rule : layout.rules) {
    for (Scanner in = before_mark(rule); !in.at_end();) {
      if (in.accept(U"...") || in.accept(U"..")) continue;
      if (is_one_of(in.peek(), U".;,[") && !is_one_of(in.peek(), marks)) marks += in.peek();
      skip_piece(in);
    }
  }
  return marks;
}

std::u32string_view last_alternative(const RuleText& rule) {
  Scanner in = before_mark(rule);
  in.skip(in.rest().rfind(U'|') + 1);
  return in.trimmed().rest();
}

[[noreturn]] void refuse_mark(const RuleText& rule) {
  const std::u32string mark(1, end_mark(rule));
  Scanner at = rule.body;
  at.skip(before_mark(rule).rest().size());
  at.fail("This " + cited(mark) + " could end the rule or be a terminal. Write " +
          cited(U"'" + mark + U"'") + " for the terminal, or leave it out.");
}

// For a mark that some rules have and others lack.
bool ends_rule(const Layout& layout, const RuleText& rule, bool all_but_last_have_it,
               std::u32string_view terminals) {
  const char32_t mark = end_mark(rule);
  const std::u32string_view last = last_alternative(rule);
  if (names_epsilon(last) || (mark == U';' && layout.arrow == Arrow::kColon)) return true;
  if (last.empty()) {
    if (all_but_last_have_it && layout.rules.size() > 2) refuse_mark(rule);
    return false;
  }
  const bool is_attached = !is_space(before_mark(rule).rest().back());
  const bool is_last = &rule == &layout.rules.back();
  if (is_one_of(mark, terminals)) {
    if (all_but_last_have_it || mark == U',') refuse_mark(rule);
    return false;
  }
  if (all_but_last_have_it && (is_attached || mark != U';')) return true;
  if (is_attached && mark == U',' && !is_last) return true;
  // stmt -> id = expr ;
  if (!is_attached && mark == U';' && !all_but_last_have_it && layout.rules.size() > 2) {
    return false;
  }
  refuse_mark(rule);
}

// "S -> aSb    (1)"
void drop_margin_number(RuleText& rule) {
  std::u32string_view text = rule.body.rest();
  text = text.substr(0, text.find_last_not_of(U" \t\n") + 1);
  const std::size_t open = text.rfind(U'(');
  if (!text.ends_with(U')') || open == std::u32string_view::npos || open < 3) return;
  const std::u32string_view number = text.substr(open + 1, text.size() - open - 2);
  const std::u32string_view before = text.substr(0, open);
  const std::size_t last = before.find_last_not_of(U" \t");
  if (number.empty() || !std::ranges::all_of(number, is_digit) ||
      last == std::u32string_view::npos || before[last] == U'|') {
    return;
  }
  if (before.ends_with(U"  ") || before.ends_with(U'\t')) {
    rule.body = rule.body.without_last(rule.body.rest().size() - open);
  }
}

// Where line ends end rules, only a bar or an arrow carries a rule over to the next line.
void check_continuations(Scanner body) {
  std::u32string_view above = body.take_line().trimmed().rest();
  bool is_next_line = true;
  while (!body.at_end()) {
    const Scanner line = body.take_line().trimmed();
    if (line.at_end()) {
      is_next_line = false;
      continue;
    }
    const bool is_open = above.empty() || above.ends_with(U'|');
    if (is_open && line.peek() == U'|') {
      line.fail(
          "Nothing stands before this bar, which could mean ε or only line the rule up. "
          "Write ε before it, or remove one bar.");
    }
    // A blank line after a trailing bar could also part an empty alternative from a remark.
    if (line.peek() != U'|' && !(is_open && is_next_line)) {
      line.fail(
          "Expected an arrow in this line. Start it with “|” if it continues the rule "
          "above, or with # if it is a comment.");
    }
    above = line.rest();
    is_next_line = true;
  }
}

}  // namespace

void settle_rule_ends(Layout& layout) {
  for (RuleText& rule : layout.rules) drop_margin_number(rule);
  const std::u32string terminals = marks_inside(layout);
  const char32_t first = end_mark(layout.rules.front());
  const auto has_first = [&](const RuleText& rule) { return end_mark(rule) == first; };
  const bool all_but_last = first != 0 && layout.rules.size() > 1 &&
                            std::all_of(layout.rules.begin(), layout.rules.end() - 1, has_first);
  layout.has_end_marks = is_one_of(first, U".;") && std::ranges::all_of(layout.rules, has_first);
  if (layout.has_end_marks && layout.rules.back().separator == 0 && is_one_of(first, terminals) &&
      !names_epsilon(last_alternative(layout.rules.back()))) {
    refuse_mark(layout.rules.back());
  }

  if (layout.has_end_marks && first == U'.' && is_one_of(U'[', terminals) &&
      is_one_of(U',', terminals) && is_small_letter(layout.rules[0].head[0])) {
    throw InputError(
        "These commas and brackets could be Prolog's or terminals. Write s -> 'a' s 'b' "
        "for s --> [a], s, [b], or put them in quotes.",
        layout.rules[0].place);
  }

  std::vector<Scanner> bodies;
  for (const RuleText& rule : layout.rules) {
    const bool is_end = end_mark(rule) == 0 || rule.separator != 0 || layout.has_end_marks ||
                        ends_rule(layout, rule, all_but_last, terminals);
    bodies.push_back(is_end ? before_mark(rule) : rule.body);
    const bool is_closed = layout.has_end_marks || (is_end && end_mark(rule) == U';');
    if (!is_closed) check_continuations(bodies.back());
  }
  for (std::size_t i = 0; i < bodies.size(); ++i) layout.rules[i].body = bodies[i];
}

}  // namespace exreg
