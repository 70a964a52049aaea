#pragma once

#include <string>
#include <string_view>

#include "core/support/scanner.h"

namespace exreg {

// The characters that a formula prints. A text with no LaTeX command comes back as it is.
Text from_latex(const Text& text);

// LaTeX's standard fonts have no α or ≤ as characters, so each symbol that has a command becomes
// it.
std::string with_symbol_commands(std::string_view latex);

}  // namespace exreg
