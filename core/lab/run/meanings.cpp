#include "core/lab/run/meanings.h"

#include <algorithm>
#include <set>

namespace exreg {

Membership Meanings::membership(const Meaning& meaning) {
  if (const auto* e = std::get_if<Expression>(&meaning)) {
    return
        [this, set = denotations_.intern(*e)](WordView x) { return denotations_.contains(set, x); };
  }
  Oracle& oracle = denotations_.oracle();
  const std::vector<Word>& kernel = std::get<Kernel>(meaning).strings;
  const WordView first = kernel.empty() ? WordView() : kernel.front();
  std::set<Context> accepting;
  for (const Word& t : examples_) {
    for (auto at = t.find(first); at != Word::npos; at = t.find(first, at + 1)) {
      Context context{t.substr(0, at), t.substr(at + first.size())};
      const auto fits = [&](const Word& x) { return oracle.contains(context, x); };
      if (std::ranges::all_of(kernel, fits)) accepting.insert(std::move(context));
    }
  }
  return [&oracle, accepting](WordView x) {
    return std::ranges::all_of(accepting, [&](const Context& c) { return oracle.contains(c, x); });
  };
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
