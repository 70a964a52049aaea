#pragma once

// Why a step happened, and what it did to the grammar.

#include <string>
#include <vector>

#include "core/lab/run/run.h"

namespace exreg {

struct Explanation {
  std::string sentence;
  std::vector<Production> added;
  std::vector<Production> removed;  // over the nonterminals of the step before
};

Explanation explain(const Run& run, std::size_t step);

}  // namespace exreg
