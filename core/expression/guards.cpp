#include "core/expression/guards.h"

#include <utility>

namespace exreg {
namespace {

void collect_guards(const Expression& e, std::vector<const Expression*>& found) {
  if (e.op == Operator::kQuery) {
    found.push_back(&e);
    return;
  }
  collect_guards(e.operands[0], found);
  if (e.op == Operator::kOr) collect_guards(e.operands[1], found);
}

}  // namespace

std::vector<const Expression*> guards(const Expression& e) {
  std::vector<const Expression*> found;
  if (is_guarded(e)) collect_guards(e, found);
  return found;
}

Expression with_guard(const Context& guard, Expression e) {
  if (e.op != Operator::kAnd) {
    return Expression::binary(Operator::kAnd, Expression::query(guard), std::move(e));
  }
  e.operands[0] = with_guard(guard, std::move(e.operands[0]));
  return e;
}

}  // namespace exreg
