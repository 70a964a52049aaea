#pragma once

#include "core/grammar/recogniser.h"
#include "core/learn/literal/literal_learner.h"

namespace exreg {

// A literal learner with a grammar for its target, and a second oracle for looking on.
struct LiteralRun {
  LiteralRun(const Grammar& grammar, Bounds bounds, LiteralEngine engine,
             std::uint64_t budget = Work::kUnlimited)
      : target(grammar),
        work(budget),
        oracle([this](WordView x) { return target.derives(x); }, work),
        inspector([this](WordView x) { return target.derives(x); }, free_work),
        learner(oracle, {U'a', U'b'}, bounds, engine) {}

  [[nodiscard]] const Step& last() const { return learner.history().back(); }

  Recogniser target;
  Work work;
  Work free_work;
  Oracle oracle;
  Oracle inspector;
  LiteralLearner learner;
};

}  // namespace exreg
