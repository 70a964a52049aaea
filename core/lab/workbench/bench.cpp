#include "core/lab/workbench/bench.h"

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
                                        std::size_t longest_context) {
  Refuter refuter(sets, grammar_.productions);
  for (const std::vector<Word>& round : probes_.rounds(longest_context)) {
    if (auto refutation = refuter.extend(round)) return refutation;
  }
  return std::nullopt;
}

}  // namespace exreg
