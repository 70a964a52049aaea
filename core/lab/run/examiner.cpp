#include "core/lab/run/examiner.h"

#include <algorithm>

#include "core/lab/run/probes.h"
#include "core/lab/run/refuter.h"
#include "core/support/error.h"
#include "core/target/grammar_target.h"

namespace exreg {
namespace {

constexpr std::uint64_t kExaminationWork = 2'000'000'000;
// Each round of probes is twice as large as the one before, and gets twice the work.
constexpr std::uint64_t kWorkForFirstRound = 1'500'000;
constexpr std::size_t kLeastReach = 24;
constexpr std::size_t kMembersForKernels = 100;

// How often to repeat a piece of a string to get past the hypothesis's own contexts.
std::size_t reach_for(const Hypothesis& hypothesis) {
  std::size_t reach = kLeastReach;
  for (const Meaning& meaning : hypothesis.meanings) {
    const auto* e = std::get_if<Expression>(&meaning);
    if (e != nullptr) reach = std::max(reach, 4 * longest_context(*e) + size(*e));
  }
  return reach;
}

// If the grammar generates L, its productions over the start symbol alone are valid.
std::vector<Production> in_doubt(const Hypothesis& hypothesis) {
  const Grammar& grammar = hypothesis.grammar;
  const auto is_start = [&](Nonterminal b) { return b == grammar.start; };
  std::vector<Production> productions;
  for (const Production& p : grammar.productions) {
    if (!is_start(p.head) || !std::ranges::all_of(p.nonterminals, is_start)) {
      productions.push_back(p);
    }
  }
  return productions;
}

}  // namespace

ProductionReport test_productions(const Hypothesis& hypothesis,
                                  const std::vector<Production>& productions, TestStrings& target,
                                  Work& work) {
  ProductionReport report;
  if (productions.empty()) return report;
  Target& language = target.language();
  const bool parses = language.grammar() != nullptr;
  Oracle oracle(
      [&](WordView x) {
        if (parses) work.spend(2 * std::uint64_t{x.size()} * std::min<std::size_t>(x.size(), 64));
        return language.contains(x);
      },
      work);
  const std::span<const Word> members = target.listing(1, work).words;
  Meanings meanings(oracle, members.first(std::min(members.size(), kMembersForKernels)));
  Refuter refuter(hypothesis, productions, meanings);
  const std::size_t reach = reach_for(hypothesis);
  // Long contexts make an imitation both likelier and harder to find out.
  const std::uint64_t allowance = kWorkForFirstRound * std::min<std::size_t>(reach / 8 - 2, 10);
  Probes probes(target, reach, work);
  for (std::size_t round = 0; round < Probes::kRounds && !report.refuted; ++round) {
    if (auto refutation = refuter.extend(probes.next_round(), Pace(work, allowance << round))) {
      report.refuted = as_candidate(productions[refutation->production], hypothesis);
      report.refuted->status = CandidateStatus::kRefuted;
      report.refuted->witness = std::move(refutation->witness);
    }
  }
  report.trials = refuter.trials();
  report.longest = refuter.longest();
  return report;
}

Examination Examiner::examine(const Hypothesis& hypothesis, const Membership& whole_grammar,
                              Seek seek) {
  Examination examination;
  Work work(kExaminationWork, progress_);
  try {
    GrammarTarget shown(hypothesis.grammar);
    examination.language = compare(target_, shown, seek, work);
    if (examination.language.agrees()) {
      examination.productions = test_productions(hypothesis, in_doubt(hypothesis), target_, work);
    }
    if (examination.language.agrees() && !examination.productions.refuted && hypothesis.partial) {
      examination.whole_grammar = compare_by_queries(target_, whole_grammar, work);
    }
    examination.finished = true;
  } catch (const OutOfWork&) {
    examination.finished = false;
  } catch (const InputError&) {  // a test string is past a limit of the target or the engine
    examination.finished = false;
  }
  return examination;
}

}  // namespace exreg
