#pragma once

#include "core/expression/expression.h"
#include "core/support/random.h"

namespace exreg {

inline Word random_word_over(WordView symbols, std::size_t longest, Random& random) {
  Word word(random.below(longest + 1), 0);
  for (Symbol& symbol : word) symbol = random.pick(symbols);
  return word;
}

// Any operators, nested at most `depth` deep.
inline Expression random_expression(WordView symbols, std::size_t depth, Random& random) {
  const auto last = depth == 0 ? Operator::kSymbol : Operator::kPump;
  Expression e{.op = static_cast<Operator>(random.below(static_cast<std::size_t>(last) + 1))};
  if (e.op == Operator::kSymbol) e.symbol = random.pick(symbols);
  if (e.op == Operator::kQuery || e.op >= Operator::kQuotient) {
    e.context.left = random_word_over(symbols, 2, random);
    e.context.right = random_word_over(symbols, 2, random);
  }
  if (e.op >= Operator::kNot) e.operands.push_back(random_expression(symbols, depth - 1, random));
  if (e.op >= Operator::kAnd && e.op <= Operator::kConcat) {
    e.operands.push_back(random_expression(symbols, depth - 1, random));
  }
  return e;
}

}  // namespace exreg
