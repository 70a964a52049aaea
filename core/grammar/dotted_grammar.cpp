#include "core/grammar/dotted_grammar.h"

#include <numeric>
#include <ranges>

#include "core/grammar/analysis.h"

namespace exreg {

DottedGrammar::DottedGrammar(const Grammar& grammar) : entries_(grammar.names.size()) {
  ascii_bits_.fill(63);
  std::size_t terminals = 0;
  for (const Symbol symbol : alphabet_of(grammar)) {
    if (symbol < ascii_bits_.size()) ascii_bits_[symbol] = terminals++ % 63;
  }
  const ShortestYields yields(grammar);
  for (Nonterminal b = 0; b < entries_.size(); ++b) entries_[b].nullable = yields.lengths[b] == 0;
  find_firsts(grammar);
  for (std::uint32_t p = 0; p < grammar.productions.size(); ++p) {
    if (yields.length(grammar.productions[p]) != kNoLength) add_dots(grammar.productions[p], p);
  }
}

void DottedGrammar::find_firsts(const Grammar& grammar) {
  std::vector<std::vector<Nonterminal>> begun_by(entries_.size());
  for (const auto& [head, strings, nonterminals] : grammar.productions) {
    for (std::size_t i = 0; i < strings.size(); ++i) {
      if (!strings[i].empty()) entries_[head].first |= lookahead(strings[i][0]);
      if (!strings[i].empty() || i == nonterminals.size()) break;
      begun_by[nonterminals[i]].push_back(head);
      if (!entries_[nonterminals[i]].nullable) break;
    }
  }
  std::vector<Nonterminal> changed(entries_.size());
  std::iota(changed.begin(), changed.end(), 0);
  while (!changed.empty()) {
    const Nonterminal b = changed.back();
    changed.pop_back();
    for (const Nonterminal head : begun_by[b]) {
      if ((entries_[b].first & ~entries_[head].first) != 0) changed.push_back(head);
      entries_[head].first |= entries_[b].first;
    }
  }
}

// From right to left, since each dot's lookahead depends on the one after it.
void DottedGrammar::add_dots(const Production& production, std::uint32_t index) {
  Entry& entry = entries_[production.head];
  Opening opening{.production = index};
  const auto prepend = [&](Dot::Kind kind, std::uint32_t symbol, Lookahead first) {
    const Lookahead passes = kind == Dot::Kind::kNullable ? kAnyLookahead : 0;
    entry.dots.push_back({.lookahead = first | (passes & entry.dots[opening.dot].lookahead),
                          .next = opening.dot,
                          .symbol = symbol,
                          .kind = kind});
    opening.first = first | (passes & opening.first);
    opening.dot = entry.dots.size() - 1;
  };
  for (std::size_t i = production.strings.size(); i-- > 0;) {
    const Word& w = production.strings[i];
    for (const Symbol c : std::views::reverse(w)) prepend(Dot::Kind::kTerminal, c, lookahead(c));
    if (i == 0) break;
    const Nonterminal b = production.nonterminals[i - 1];
    prepend(entries_[b].nullable ? Dot::Kind::kNullable : Dot::Kind::kNonterminal, b,
            entries_[b].first);
  }
  if (opening.first != 0) entry.openings.push_back(opening);
}

}  // namespace exreg
