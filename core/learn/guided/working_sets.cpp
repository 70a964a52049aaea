#include "core/learn/guided/working_sets.h"

#include <algorithm>

namespace exreg {

Expression quotient_of(const Expression& set, const Context& context) {
  if (context.size() == 0) return set;
  if (set.op == Operator::kAnd) {
    return Expression::binary(Operator::kAnd, quotient_of(set.operands[0], context),
                              quotient_of(set.operands[1], context));
  }
  if (set.op == Operator::kPump) return Expression::unary(Operator::kQuotient, set, context);
  Expression wider = set;
  wider.context = {set.context.left + context.left, context.right + set.context.right};
  return wider;
}

WorkingSets::WorkingSets(Denotations& denotations)
    : denotations_(&denotations), target_(add(Expression())) {}

SetId WorkingSets::add(const Expression& set) {
  const SetId id = denotations_->intern(set);
  if (id >= sets_.size()) sets_.resize(id + 1);
  sets_[id].expression = set;
  return id;
}

bool WorkingSets::look_alike(SetId x, SetId y) {
  return bits(x) == bits(y) && std::ranges::all_of(witnesses_, [&](WordView witness) {
           return contains(x, witness) == contains(y, witness);
         });
}

void WorkingSets::refresh(SetId set) {
  Set& entry = sets_[set];
  while (entry.bits.size() < universe_.size()) {
    entry.bits.push_back(contains(set, universe_[entry.bits.size()]));
  }
  entry.members.clear();
  for (const WordId word : universe_.in_shortlex_order()) {
    if (entry.bits[word]) entry.members.push_back(word);
  }
}

}  // namespace exreg
