#include "core/lab/workbench/bench.h"

#include <algorithm>
#include <utility>

#include "core/target/grammar_target.h"

namespace exreg {

Bench::Bench(const Language& language, Grammar grammar, Work& work)
    : language_(&language),
      grammar_(std::move(grammar)),
      oracle_(language.contains, work),
      recogniser_(grammar_),
      probes_(*language.target, &grammar_, work) {}

void Bench::renew(std::uint64_t limit) {
  constexpr std::size_t kMostAnswersKept = 400'000;
  work() = Work(limit);
  if (oracle_.queries() > kMostAnswersKept) oracle_ = Oracle(language_->contains, work());
}

bool Bench::derives(Nonterminal from, WordView x) {
  work().spend(16 * (8 + x.size()));
  return recogniser_.derives(from, x);
}

const Comparison& Bench::comparison() {
  if (!comparison_) {
    GrammarTarget derived(grammar_);
    comparison_ = compare(probes_.strings(), derived, Seek::kMissingAndSurplus, work());
  }
  return *comparison_;
}

std::optional<Refutation> Bench::refute(const std::vector<Membership>& sets,
                                        std::size_t longest_context, std::size_t longest_probe) {
  Refuter refuter(sets, grammar_.productions);
  for (const std::vector<Word>& round : probes_.rounds(longest_context)) {
    const auto end = std::ranges::upper_bound(round, longest_probe, {}, &Word::size);
    if (auto refutation = refuter.extend({round.begin(), end})) return refutation;
  }
  return std::nullopt;
}

std::size_t longest_probe_for(const Expression& e) {
  constexpr std::size_t kForOnePump = 48;
  constexpr std::size_t kForMore = 16;
  std::size_t longest = SIZE_MAX;
  for (const Expression& operand : e.operands) {
    longest = std::min(longest, longest_probe_for(operand));
  }
  if (e.op != Operator::kPump) return longest;
  return longest == SIZE_MAX ? kForOnePump : kForMore;
}

}  // namespace exreg
