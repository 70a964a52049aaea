#include "core/lab/run/meanings.h"

namespace exreg {

Membership Meanings::membership(const Meaning& meaning) {
  if (const auto* e = std::get_if<Expression>(&meaning)) {
    return
        [this, set = denotations_.intern(*e)](WordView x) { return denotations_.contains(set, x); };
  }
  return [this, meaning](WordView x) { return evidence_.contains(meaning, x); };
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
