#include "core/grammar/text/titles.h"

#include <algorithm>

#include "core/grammar/text/comments.h"
#include "core/support/characters.h"

namespace exreg {
namespace {

bool occurs_in_rules(const Layout& layout, std::u32string_view text) {
  return std::ranges::any_of(layout.rules, [&](const RuleText& rule) {
    return rule.head == text || contains(rule.body.rest(), text);
  });
}

std::optional<Nonterminal> named_start(Scanner title, const Names& names) {
  if (accept_start_directive(title)) {
    title.skip_blanks();
    Scanner ahead = title;
    const auto name = accept_name(ahead);
    if (!name) title.expected("the name of a nonterminal after %start");
    if (!names.find(*name)) title.fail("The start symbol " + cited(*name) + " has no rule.");
    return names.find(*name);
  }
  const std::u32string text = to_small(title.rest());
  const bool is_tuple = contains(text, U"(") && std::ranges::count(text, U',') >= 3;
  std::size_t from = std::min(text.find(U"start"), text.find(U"axiom"));
  if (is_tuple) {
    // Books differ on whether the start symbol or the set of productions, P or R, comes last.
    const std::size_t last = text.rfind(U',', text.rfind(U')'));
    from = last == std::u32string::npos ? last : text.rfind(U',', last - 1);
  }
  if (from == std::u32string::npos) return std::nullopt;
  title.skip(from + 1);
  while (!title.at_end()) {
    const auto name = accept_name(title);
    if (!name) title.take();
    if (!name || (is_tuple && (name == U"P" || name == U"R"))) continue;
    if (const auto start = names.find(*name)) return start;
  }
  return std::nullopt;
}

// "S = AB" or "S aSb | ε" above rules with "->".
bool could_be_rule(Scanner title, const Layout& layout, const Names& names) {
  const auto head = accept_name(title);
  if (!head || contains(title.rest(), U"{")) return false;
  title.skip_blanks();
  const bool has_arrow = accept_arrow(title).has_value() || title.accept(U"- >") ||
                         title.accept(U'>') || title.accept(U'-');
  if (contains(title.rest(), U"|")) return has_arrow || is_short_name(*head);
  if (!has_arrow || title.trimmed().at_end()) return false;
  if (*head == U"S" || names.find(*head)) return true;
  for (title.skip_blanks(); !title.at_end(); title.skip_blanks()) {
    if (names.accept(title)) continue;
    const char32_t c = title.take();
    if (!is_short_name(*head) || !occurs_in_rules(layout, {&c, 1})) return false;
  }
  return true;
}

// "Grammar: pairs" above rules with colons.
bool first_rule_could_be_title(const Layout& layout, const Names& names) {
  const RuleText& first = layout.rules[0];
  if (layout.arrow < Arrow::kColon || layout.rules.size() == 1 || is_short_name(first.head) ||
      first.head == layout.rules[1].head) {
    return false;
  }
  for (Scanner in = first.body; !in.at_end();) {
    const auto word = accept_name(in);
    if (word ? names.find(*word).has_value() : is_one_of(in.take(), U"|'\"")) return false;
  }
  return true;
}

}  // namespace

Nonterminal start_from_titles(const Layout& layout, const Names& names) {
  std::optional<Nonterminal> start;
  for (const Scanner& title : layout.titles) {
    if (const auto named = named_start(title, names)) {
      start = named;
    } else if (could_be_rule(title, layout, names)) {
      title.fail(
          "This line could be a title or a rule. Give it the arrow that the other rules "
          "have, or start it with # if it is a title.");
    }
  }
  if (!start && first_rule_could_be_title(layout, names)) {
    throw InputError(
        "This line could be a title or the first rule. Start it with # if it is a "
        "title, or name the start symbol with %start.",
        layout.rules[0].place);
  }
  return start.value_or(0);
}

}  // namespace exreg
