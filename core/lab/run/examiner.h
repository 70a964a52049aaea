#pragma once

// Decides whether a hypothesis may be called settled. A right grammar is not enough: its
// expressions must make every production valid too, or the page would teach a falsehood. The
// examiner asks the target itself, so the learner neither pays for its tests nor learns from them.

#include <optional>
#include <span>

#include "core/learn/history.h"
#include "core/target/comparison.h"

namespace exreg {

// The tests that a set of productions went through.
struct ProductionReport {
  std::optional<Candidate> refuted;
  std::size_t probes = 0;  // strings sorted into the nonterminals' sets
  std::size_t longest = 0;
};

struct Examination {
  Comparison language;
  ProductionReport productions;  // tested only if the language agrees
  bool finished = false;         // no test ran out of work

  [[nodiscard]] bool passed() const {
    return finished && language.agrees() && !productions.refuted;
  }
};

class Examiner {
 public:
  // `progress` lets a long examination be cancelled.
  Examiner(Target& target, Work::Progress progress)
      : target_(target), progress_(std::move(progress)) {}

  // If the hypothesis is partial, its language is that of `whole_grammar`.
  Examination examine(const Hypothesis& hypothesis, const Membership& whole_grammar, Seek seek);

 private:
  TestStrings target_;
  Work::Progress progress_;
};

// Tests productions over a hypothesis's nonterminals on short and long members of their sets.
// Throws OutOfWork.
ProductionReport test_productions(const Hypothesis& hypothesis,
                                  const std::vector<Production>& productions, TestStrings& target,
                                  Work& work);

}  // namespace exreg
