#pragma once

// The candidate productions behind one hypothesis: those that the search had met by then over the
// hypothesis's nonterminals. They are spelled out only when someone looks.

#include <memory>
#include <span>
#include <vector>

#include "core/learn/guided/sample.h"
#include "core/learn/learner.h"

namespace exreg {

struct Examined {
  std::shared_ptr<const Table> table;
  std::vector<SetId> sets;  // the working set of each nonterminal
  std::size_t rules = 0;    // how many the table held
  std::size_t step = 0;
};

// The hypothesis's productions, then the others, shortest first. A witness was found for working
// sets, so it is checked against their names; a candidate without one is tested on Sub(examples).
std::vector<Candidate> list_candidates(const Examined& examined, const Hypothesis& hypothesis,
                                       std::span<const Word> examples, Oracle& inspector);

}  // namespace exreg
