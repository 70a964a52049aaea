#include "core/learn/guided/examined.h"

#include <algorithm>
#include <set>

#include "core/learn/guided/audit.h"
#include "core/words/fragments.h"

namespace exreg {
namespace {

constexpr std::size_t kMembersTested = 24;

}  // namespace

std::vector<Candidate> list_candidates(const Examined& examined, const Hypothesis& hypothesis,
                                       std::span<const Word> examples, Oracle& inspector) {
  const Grammar& grammar = hypothesis.grammar;
  std::vector<Candidate> candidates;
  candidates.reserve(grammar.productions.size());
  for (const Production& production : grammar.productions) {
    candidates.emplace_back(as_candidate(production, hypothesis)).status = CandidateStatus::kKept;
  }

  const Rules& rules = examined.table->rules;
  Cover met{.sets = examined.sets};
  const auto is_used = [&](SetId set) { return std::ranges::count(met.sets, set) > 0; };
  for (RuleId rule = 0; rule < examined.rules; ++rule) {
    bool is_relevant = is_used(rules[rule].head());
    for (std::size_t i = 0; i < rules[rule].arity(); ++i)
      is_relevant &= is_used(rules[rule].child(i));
    if (is_relevant) {
      met.choices.push_back({rule, 0});
    }
  }
  std::ranges::stable_sort(met.choices, {},
                           [&](const Choice& choice) { return rules[choice.rule].cost; });
  const std::vector<Production> others = grammar_of(met, rules).productions;

  std::vector<Expression> names;
  names.reserve(hypothesis.meanings.size());
  for (const Meaning& meaning : hypothesis.meanings) names.push_back(std::get<Expression>(meaning));
  Denotations denotations(inspector);
  Audit audit(grammar, names, denotations);
  const auto pools = audit.members_among(substrings(examples), kMembersTested);
  const std::set<Production> kept(grammar.productions.begin(), grammar.productions.end());
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (kept.contains(others[i])) continue;
    const RuleId rule = met.choices[i].rule;
    const Witness* witness = rules.witness(rule);
    Candidate& candidate = candidates.emplace_back(as_candidate(others[i], hypothesis));
    // Looking at a step shows nothing that was found after it.
    const bool had_fallen = rules[rule].fell_at.value_or(SIZE_MAX) <= examined.step;
    candidate.fell_at = std::min(rules[rule].fell_at.value_or(SIZE_MAX), examined.step);
    candidate.witness = had_fallen && witness != nullptr && audit.confirms(others[i], *witness)
                            ? *witness
                            : audit.witness_against(others[i], pools);
    if (candidate.witness) candidate.status = CandidateStatus::kRefuted;
  }
  return candidates;
}

}  // namespace exreg
