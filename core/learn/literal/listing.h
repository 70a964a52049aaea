#pragma once

// A page of a table's candidate productions, at any offset, without going through those before it.

#include <vector>

#include "core/learn/literal/readable_part.h"

namespace exreg {

struct ListedRule {
  TableRule rule;
  CandidateStatus status = CandidateStatus::kValid;
};

struct Listing {
  Natural total;
  std::vector<ListedRule> rules;
};

// Those of the readable part come first, then the other valid ones, then the refuted. The rules of
// a new start symbol are not candidates, and are listed only when it is the filter's head.
Listing list_rules(const ProductionTable& table, const ReadablePart& part,
                   const CandidateFilter& filter);

}  // namespace exreg
