#pragma once

#include "core/grammar/text/layout.h"
#include "core/grammar/text/names.h"

namespace exreg {

// The nonterminal that %start, "Start symbol: E" or "G = (V, Σ, R, E)" names, or else the first
// head. Throws an InputError for a title that could be a rule, and for a rule that could be a
// title.
Nonterminal start_from_titles(const Layout& layout, const Names& names);

}  // namespace exreg
