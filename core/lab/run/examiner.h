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
  std::size_t trials = 0;  // right-hand sides filled with members, and put to their heads
  std::size_t longest = 0;
};

// Each part is filled in only if those before it found no fault.
struct Examination {
  Comparison language;  // of the grammar shown
  ProductionReport productions;
  Comparison whole_grammar;  // if only a part is shown
  bool finished = false;     // no test ran into a limit

  [[nodiscard]] bool passed() const {
    return finished && language.agrees() && !productions.refuted && whole_grammar.agrees();
  }
};

class Examiner {
 public:
  // `progress` lets a long examination be cancelled.
  Examiner(Target& target, Work::Progress progress)
      : target_(target), progress_(std::move(progress)) {}

  // If the hypothesis is partial, `whole_grammar` must have the right language too.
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
