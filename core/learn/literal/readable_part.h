#pragma once

// A small part of a table's grammar that derives the same examples as the whole.
//
// A part is kept for as long as it is valid and derives the examples. One that fails never comes
// back, and there are finitely many, so the readable part converges whenever the grammar does.

#include <span>
#include <vector>

#include "core/learn/hypothesis.h"
#include "core/learn/literal/production_table.h"

namespace exreg {

struct ReadablePart {
  // The table's nonterminal for each of the hypothesis's own. The talk's learners have an extra
  // start symbol, numbered 0, which is kNewStart here.
  static constexpr Nonterminal kNewStart = UINT32_MAX;
  std::vector<Nonterminal> sources;
  // One for each production of the hypothesis, in the table's numbers.
  std::vector<TableRule> rules;
  Hypothesis hypothesis;
};

// Whether the table has the rule or, for a rule of the new start symbol, its initial nonterminal.
bool holds(const ProductionTable& table, const TableRule& rule);

// The whole grammar must derive all the `examples`.
ReadablePart readable_part(const ProductionTable& table, std::span<const Word> examples,
                           Work& work);

}  // namespace exreg
