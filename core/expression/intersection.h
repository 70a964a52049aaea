#pragma once

#include <span>
#include <utility>

#include "core/expression/expression.h"

namespace exreg {

// The talk's C◁ as an expression, for at least one context.
inline Expression intersection_of(std::span<const Context> contexts) {
  Expression e = Expression::query(contexts[0]);
  for (const Context& context : contexts.subspan(1)) {
    e = Expression::binary(Operator::kAnd, std::move(e), Expression::query(context));
  }
  return e;
}

}  // namespace exreg
