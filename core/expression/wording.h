#pragma once

#include <string>

#include "core/expression/expression.h"
#include "core/words/lexicon.h"

namespace exreg {

// ⟦e⟧ in English: "x such that a·x·bb is not in L".
std::string in_words(const Expression& e, const Lexicon& lexicon);

}  // namespace exreg
