#pragma once

// A grammar's nonterminals under names that a notation allows. Each keeps its own where it can.

#include <string>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/words/lexicon.h"

namespace exreg {

std::vector<std::string> text_names(const Grammar& grammar);
// Letters, digits and underscores, and none the same as a terminal.
std::vector<std::string> identifier_names(const Grammar& grammar, const Lexicon& lexicon);
// For math mode.
std::vector<std::string> latex_names(const Grammar& grammar, const Lexicon& lexicon);
// A to Z. Throws an InputError if they do not suffice.
std::vector<std::string> capital_names(const Grammar& grammar);

}  // namespace exreg
