#pragma once

// Typeset formulas as plain text, so that each reader knows one spelling of each thing.

#include "core/support/scanner.h"

namespace exreg {

// Turns LaTeX into the characters that it prints, 𝑆 into S, S₁ into S_{1}, aⁿ into a^{n}, ′ into '
// and − into -. Quotations stay as they are. Throws an InputError for a command that it does not
// know.
Text plain_text(const Text& text);

}  // namespace exreg
