#pragma once

// Turns a grammar of skeletons into a grammar over the whole alphabet. One class in a production is
// spelled out, a production for each member. Several classes would multiply, so they become
// nonterminals where the class of expressions can name them and r leaves room.

#include "core/learn/guided/symbol_classes.h"
#include "core/learn/learner.h"

namespace exreg {

struct Widened {
  Grammar grammar;                      // the skeleton's nonterminals, then one for each class
  std::vector<Expression> class_names;  // of those last nonterminals
  std::vector<std::size_t> origins;     // the skeleton production of each production before theirs
};

Widened widen(const Grammar& skeleton, const SymbolClasses& classes, const Bounds& bounds,
              Oracle& oracle);

// The same language with a nonterminal for every class, whatever the bounds: quick to recognise
// with.
Grammar with_class_nonterminals(const Grammar& skeleton, const SymbolClasses& classes);

}  // namespace exreg
