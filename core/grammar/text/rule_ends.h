#pragma once

#include "core/grammar/text/layout.h"

namespace exreg {

// Decides whether a ".", ";" or "," after a rule ends it or is a terminal, and removes those that
// end rules, along with numbers such as "(1)" in the margin. Checks that each further line of a
// rule does continue it. Throws an InputError where the text could mean either.
void settle_rule_ends(Layout& layout);

}  // namespace exreg
