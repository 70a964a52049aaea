#pragma once

// How many nonterminals and candidate productions a literal learner has, without listing them.

#include "core/learn/learner.h"
#include "core/learn/literal/fragment_counter.h"

namespace exreg {

struct GrammarSize {
  Natural nonterminals;
  std::vector<Natural> frames;  // the tuples (w0, …, wn), for each n ≤ r

  [[nodiscard]] Natural right_sides() const;
  [[nodiscard]] Natural candidates() const { return nonterminals * right_sides(); }
};

// The guarded expressions of size at most k. In class pump, u and v range over Sub(T).
Natural count_expressions(FragmentCounter& examples, std::size_t letters, const Bounds& bounds,
                          Work& work);

// What Algorithm 1 has if it rebuilds on these examples. Keep one counter for a whole run: adding
// an example reuses the work done for those before. Throws OutOfWork; the number of states can grow
// like a power r of the substrings that long, unrelated examples have in common.
GrammarSize algorithm_1_size(FragmentCounter& examples, std::size_t letters, const Bounds& bounds,
                             Work& work);

// The same for the talk's learners.
GrammarSize dual_size(FragmentCounter& examples, const Bounds& bounds, Work& work);
GrammarSize primal_size(FragmentCounter& examples, const Bounds& bounds, Work& work);

}  // namespace exreg
