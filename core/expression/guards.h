#pragma once

#include "core/expression/expression.h"

namespace exreg {

// Lemma 4: if S ⇒* u B v, then (u,v)◁ ∩ e can stand for e as B's expression. A chain e₁ ∩ e₂ gets
// the guard at its front, so that it needs no parentheses.
Expression with_guard(Expression guard, Expression e);

}  // namespace exreg
