#pragma once

#include <vector>

#include "core/grammar/text/tokens.h"

namespace exreg {

// Rewrites the alternatives that do not stand for their own characters: ε and its other spellings,
// ∅, the ranges 0-9 and 'a'..'z', and the dots of 0 | 1 | ... | 9. Throws InputError.
void expand_shorthands(std::vector<TypedRule>& rules);

}  // namespace exreg
