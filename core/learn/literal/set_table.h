#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>

#include "core/support/work.h"
#include "core/words/bit_vector.h"
#include "core/words/hash.h"

namespace exreg {

// Interned sets of nonterminals. Billions of productions have only thousands of different sets of
// heads, so each set is stored once and each operation on a pair of them is done once.
class SetTable {
 public:
  using Id = std::uint32_t;
  static constexpr Id kEmpty = 0;

  explicit SetTable(std::size_t nonterminals);

  [[nodiscard]] Id full() const { return full_; }
  // The reference lasts until the next set is added.
  const BitVector& operator[](Id id) const { return sets_.values()[id].first; }
  [[nodiscard]] std::size_t count(Id id) const { return sets_.values()[id].second; }
  [[nodiscard]] std::size_t size() const { return sets_.size(); }
  [[nodiscard]] std::uint64_t bytes() const;

  Id intern(BitVector set, Work& work);
  Id meet(Id x, Id y, Work& work);
  Id join(Id x, Id y, Work& work);

 private:
  using Memo = ankerl::unordered_dense::map<std::uint64_t, Id, Hash>;
  template <class Combine>
  Id remembered(Memo& memo, Id x, Id y, Combine combine, Work& work);

  ankerl::unordered_dense::map<BitVector, std::size_t, Hash> sets_;  // with their sizes
  Id full_ = kEmpty;
  Memo meets_;
  Memo joins_;
};

}  // namespace exreg
