#pragma once

// Whether "ab" is two terminals or one. In a grammar with no spaces between symbols each character
// is a terminal; in a spaced one each word is.

#include <vector>

#include "core/grammar/text/tokens.h"
#include "core/support/note.h"

namespace exreg {

// Joins the tokens that make up one terminal, and splits quotations that hold several. Throws an
// InputError for a word that could be one symbol or several.
void settle_spacing(std::vector<TypedRule>& rules, const Names& names, std::vector<Note>& notes);

}  // namespace exreg
