#pragma once

#include "core/target/sets/set.h"
#include "core/target/sets/text/syntax.h"
#include "core/words/lexicon.h"

namespace exreg::sets {

// Adds terminals of several characters to the lexicon. Throws InputError.
SetPointer compile(const Syntax& set, Lexicon& lexicon);

}  // namespace exreg::sets
