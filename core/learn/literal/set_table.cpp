#include "core/learn/literal/set_table.h"

#include <algorithm>
#include <functional>

namespace exreg {

SetTable::SetTable(std::size_t nonterminals) {
  Work work;
  intern(BitVector(nonterminals), work);
  full_ = intern(BitVector(nonterminals, true), work);
}

std::uint64_t SetTable::bytes() const {
  const std::uint64_t per_set = 64 + (8 * (*this)[kEmpty].blocks().size());
  return (per_set * sets_.size()) + (std::uint64_t{32} * (meets_.size() + joins_.size()));
}

SetTable::Id SetTable::intern(BitVector set, Work& work) {
  work.spend(16 + set.blocks().size());
  const auto [entry, is_new] = sets_.try_emplace(std::move(set));
  if (is_new) entry->second = entry->first.count();
  return entry - sets_.begin();
}

template <class Combine>
SetTable::Id SetTable::remembered(Memo& memo, Id x, Id y, Combine combine, Work& work) {
  const std::uint64_t key = (std::uint64_t{std::min(x, y)} << 32) | std::max(x, y);
  if (const auto known = memo.find(key); known != memo.end()) return known->second;
  return memo[key] = intern(combine((*this)[x], (*this)[y]), work);
}

SetTable::Id SetTable::meet(Id x, Id y, Work& work) {
  if (x == y || x == kEmpty || y == full_) return x;
  if (y == kEmpty || x == full_) return y;
  return remembered(meets_, x, y, std::bit_and(), work);
}

SetTable::Id SetTable::join(Id x, Id y, Work& work) {
  if (x == y || x == full_ || y == kEmpty) return x;
  if (y == full_ || x == kEmpty) return y;
  return remembered(joins_, x, y, std::bit_or(), work);
}

}  // namespace exreg
