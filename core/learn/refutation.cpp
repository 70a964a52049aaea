#include "core/learn/refutation.h"

#include <algorithm>

#include "core/grammar/parse_tree.h"

namespace exreg {

std::optional<Refutation> blame_production(const Grammar& grammar, std::span<const Membership> sets,
                                           const Word& outsider, Work& work) {
  const std::optional<ParseTree> parsed = parse(grammar, outsider, work);
  if (!parsed) return std::nullopt;
  const ParseTree& tree = *parsed;
  const auto yield = [&](std::size_t node) {
    return outsider.substr(tree[node].begin, tree[node].end - tree[node].begin);
  };
  const auto is_outside = [&](std::size_t node) {
    return !sets[grammar.productions[tree[node].production].head](yield(node));
  };
  if (!is_outside(0)) return std::nullopt;
  for (std::size_t node = 0;;) {
    const std::vector<std::size_t>& children = tree[node].children;
    if (const auto child = std::ranges::find_if(children, is_outside); child != children.end()) {
      node = *child;
      continue;
    }
    Refutation refutation{tree[node].production, {.whole = yield(node)}};
    for (const std::size_t child : children) refutation.witness.parts.push_back(yield(child));
    return refutation;
  }
}

Candidate as_candidate(const Production& production, const Hypothesis& hypothesis) {
  const auto label = [&](Nonterminal b) {
    return Label{hypothesis.grammar.names[b], hypothesis.meanings[b]};
  };
  Candidate candidate{.head = label(production.head), .strings = production.strings};
  for (const Nonterminal b : production.nonterminals) candidate.nonterminals.push_back(label(b));
  return candidate;
}

}  // namespace exreg
