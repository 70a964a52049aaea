#pragma once

#include <vector>

#include "core/expression/expression.h"

namespace exreg {

// The query atoms that witness that e is guarded, from left to right; none if it is not.
std::vector<const Expression*> guards(const Expression& e);

// Lemma 4: if S ⇒* u B v, then (u,v)◁ ∩ e can stand for e as B's expression. A chain e₁ ∩ e₂ gets
// the guard at its front, so that it needs no parentheses.
Expression with_guard(const Context& guard, Expression e);

}  // namespace exreg
