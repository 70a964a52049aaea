#include "core/lab/workbench/bench.h"

#include <algorithm>
#include <utility>

#include "core/target/grammar_target.h"

namespace exreg {
namespace {

std::size_t pump_depth(const Expression& e) {
  std::size_t depth = 0;
  for (const Expression& operand : e.operands) depth = std::max(depth, pump_depth(operand));
  return depth + (e.op == Operator::kPump ? 1 : 0);
}

}  // namespace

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

std::size_t longest_probe_for(const Expression& e, std::size_t longest_context) {
  constexpr std::size_t kForOnePump = 48;
  constexpr std::size_t kForMore = 16;
  if (const std::size_t pumps = pump_depth(e); pumps > 0)
    return pumps == 1 ? kForOnePump : kForMore;
  return is_in_class(e, ExpressionClass::kBoolean) ? SIZE_MAX : 3 * reach_past(longest_context);
}

}  // namespace exreg
