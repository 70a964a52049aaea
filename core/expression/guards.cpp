#include "core/expression/guards.h"

#include <utility>

namespace exreg {

Expression with_guard(const Context& guard, Expression e) {
  if (e.op != Operator::kAnd) {
    return Expression::binary(Operator::kAnd, Expression::query(guard), std::move(e));
  }
  e.operands[0] = with_guard(guard, std::move(e.operands[0]));
  return e;
}

}  // namespace exreg
