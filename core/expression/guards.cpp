#include "core/expression/guards.h"

#include <utility>

namespace exreg {

Expression with_guard(Expression guard, Expression e) {
  if (e.op != Operator::kAnd)
    return Expression::binary(Operator::kAnd, std::move(guard), std::move(e));
  return with_guard(with_guard(std::move(guard), std::move(e.operands[0])),
                    std::move(e.operands[1]));
}

}  // namespace exreg
