#pragma once

// X▷ and X▷◁ within bounds, for a finite X or for the strings that a nonterminal derives.

#include <string>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/lab/language.h"

namespace exreg {

struct ClosureReport {
  std::vector<Context> contexts;  // those of the tested contexts that are in X▷
  std::vector<Word> members;      // those of the tested strings that are in X▷◁
  std::vector<Word> beyond;       // the members that are not in X
  std::string summary;
  std::string bounds;
};

// Only strings of `within` are tested for X▷◁, unless that is null. Both throw OutOfWork.
ClosureReport report_closure(const Language& language, Target& x, Target* within, Work& work);
// For X = L(G,B).
ClosureReport report_closure(const Language& language, const Grammar& grammar, Nonterminal b,
                             Target* within, Work& work);

}  // namespace exreg
