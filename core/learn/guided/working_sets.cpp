#include "core/learn/guided/working_sets.h"

#include <algorithm>

namespace exreg {
namespace {

constexpr std::size_t kShortestMembers = 6;
constexpr std::size_t kLargestSet = 9;  // size of its expression
constexpr double kMostSymbolsAsked = 100'000;

// At most how many symbols a test of one string puts to the oracle. Nested pumps multiply.
double symbols_asked(const Expression& set, double length) {
  const auto context = static_cast<double>(set.context.size());
  const double steps = set.op == Operator::kPump ? length + 1 : 1;
  if (set.operands.empty()) return length + context;
  double total = 0;
  for (const Expression& operand : set.operands)
    total += steps * symbols_asked(operand, length + steps * context);
  return total;
}

}  // namespace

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

Expression without_pumps(const Expression& set) {
  if (set.op == Operator::kPump) return without_pumps(set.operands[0]);
  if (set.op == Operator::kQuotient)
    return quotient_of(without_pumps(set.operands[0]), set.context);
  Expression plain = set;
  for (Expression& operand : plain.operands) operand = without_pumps(operand);
  return plain;
}

WorkingSets::WorkingSets(Denotations& denotations)
    : denotations_(&denotations), target_(add(Expression())) {}

WorkingSets WorkingSets::without_sample() const {
  WorkingSets fresh(*denotations_);
  for (const Set& set : sets_) fresh.add(set.expression);
  return fresh;
}

bool WorkingSets::is_affordable(const Expression& set) const {
  const std::size_t longest = universe_[universe_.in_shortlex_order().back()].size();
  return size(set) <= kLargestSet &&
         symbols_asked(set, static_cast<double>(longest)) <= kMostSymbolsAsked;
}

SetId WorkingSets::add(const Expression& set) {
  const SetId id = denotations_->intern(set);
  if (id >= sets_.size()) sets_.resize(id + 1);
  sets_[id].expression = set;
  return id;
}

std::vector<Expression> WorkingSets::expressions(std::span<const SetId> sets) const {
  std::vector<Expression> all;
  all.reserve(sets.size());
  for (const SetId set : sets) all.push_back(expression(set));
  return all;
}

bool WorkingSets::look_alike(SetId x, SetId y) {
  if (x == y) return true;
  return bits(x) == bits(y) && std::ranges::all_of(witnesses_, [&](WordView witness) {
           return may_contain(x, witness) == may_contain(y, witness);
         });
}

bool WorkingSets::may_contain(const Expression& set, WordView x) {
  if (set.op == Operator::kQuery) return denotations_->oracle().contains(set.context, x);
  const Expression& inner = set.operands[0];
  if (set.op == Operator::kAnd) return may_contain(inner, x) && may_contain(set.operands[1], x);
  if (set.op == Operator::kQuotient) return may_contain(inner, set.context.around(x));
  const auto pumped = [&](std::size_t n) {
    return repeat(set.context.left, n).append(x) + repeat(set.context.right, n);
  };
  return may_contain(inner, x) && may_contain(inner, pumped(1)) &&
         may_contain(inner, pumped(x.size() + 1));
}

void WorkingSets::add_to_sample(WordView t) {
  universe_.add_substrings_of(t);
  junctions_.add(t);
}

bool WorkingSets::includes(SetId set, const BitVector& words) {
  const Set& entry = refreshed(set);
  if (words.intersects(entry.outsiders)) return false;
  if (words.is_subset_of(entry.bits)) return true;
  bool holds = true;
  (words - entry.bits).for_each([&](WordId word) {
    holds = holds && contains(set, universe_[word]);
  });
  return holds;
}

// A word is worth a query only if the sample shows its ends beside the atoms' contexts. In a format
// few do, and those that are overlooked come back as gaps.
bool WorkingSets::is_likely(const Expression& atoms, WordView x) const {
  if (atoms.op == Operator::kQuery)
    return junctions_.allow(atoms.context.left, x, atoms.context.right);
  return is_likely(atoms.operands[0], x) && is_likely(atoms.operands[1], x);
}

void WorkingSets::refresh(SetId set) {
  Set& entry = sets_[set];
  entry.bits.grow(universe_.size());
  entry.outsiders.grow(universe_.size());
  const Expression atoms = without_pumps(entry.expression);
  (~(entry.bits | entry.outsiders)).for_each([&](WordId word) {
    const WordView x = universe_[word];
    if (set == target_ || x.empty() || is_likely(atoms, x))
      (contains(set, x) ? entry.bits : entry.outsiders).set(word);
  });
  entry.members.clear();
  for (const WordId word : universe_.in_shortlex_order()) {
    if (entry.bits[word]) entry.members.push_back(word);
  }
  entry.shortest.resize(std::min(entry.members.size(), kShortestMembers));
  for (std::size_t i = 0; i < entry.shortest.size(); ++i)
    entry.shortest[i] = universe_[entry.members[i]];
}

}  // namespace exreg
