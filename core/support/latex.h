#pragma once

#include "core/support/scanner.h"

namespace exreg {

// The characters that a formula prints. A text with no LaTeX command comes back as it is.
Text from_latex(const Text& text);

}  // namespace exreg
