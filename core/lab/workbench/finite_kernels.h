#pragma once

// Searches for the kernels of the talk's finite kernel properties. Both throw OutOfWork.

#include <optional>
#include <vector>

#include "core/lab/workbench/survey.h"

namespace exreg {

// Up to k strings K with K▷◁ = L(G,B)▷◁, or equally K▷ = L(G,B)▷.
std::optional<std::vector<Word>> kernel_of_closure(Survey& survey, Nonterminal b, std::size_t k);

// Up to k strings for each nonterminal, whose sets K▷◁ are a sound pre-fixed point.
std::optional<std::vector<std::vector<Word>>> kernels_of_fixed_point(Survey& survey, std::size_t k);

}  // namespace exreg
