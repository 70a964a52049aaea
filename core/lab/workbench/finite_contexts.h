#pragma once

// Searches for the contexts of the talk's finite context properties. Both throw OutOfWork.

#include <optional>
#include <vector>

#include "core/lab/workbench/survey.h"

namespace exreg {

// Up to k contexts C with C◁ = L(G,B)▷◁.
std::optional<std::vector<Context>> contexts_of_closure(Survey& survey, Nonterminal b,
                                                        std::size_t k);

// Up to k contexts for each nonterminal, whose sets C◁ are a sound pre-fixed point.
std::optional<std::vector<std::vector<Context>>> contexts_of_fixed_point(Survey& survey,
                                                                         std::size_t k);

}  // namespace exreg
