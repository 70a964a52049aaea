#pragma once

// EBNF's operators: ( | ), [ ], { }, *, + and ?. They are operators only in a grammar that quotes
// its terminals, so S -> (S)S | [S]S keeps its brackets.

#include <vector>

#include "core/grammar/text/tokens.h"
#include "core/support/note.h"

namespace exreg {

// Replaces the operators with rules for new nonterminals. Throws an InputError where a mark could
// be an operator or a terminal.
void expand_ebnf(std::vector<TypedRule>& rules, Arrow arrow, Names& names,
                 std::vector<Note>& notes);

}  // namespace exreg
