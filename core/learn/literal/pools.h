#pragma once

// Nonterminals with the same pool are interchangeable on a right-hand side, so they form one
// *group*, and the group is tested for all of them. They are not interchangeable as heads.

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/literal/family.h"

namespace exreg {

using GroupId = std::uint32_t;

struct Group {
  std::vector<Nonterminal> nonterminals;  // in order
  std::vector<std::uint32_t> pool;        // numbers of strings, in order
  BitVector kinds;                        // for comparing pools: one bit for each kind of string
  bool within_target = true;              // whether the target contains the whole pool
  // At the previous step: the group that this one was part of, and the size of its pool.
  GroupId parent = 0;
  std::uint32_t old_size = 0;
};

struct Pools {
  // Before any example: one group, with an empty pool.
  explicit Pools(std::size_t nonterminals);

  // Adds the substrings of the examples after the first `seen`, and splits the groups.
  [[nodiscard]] Pools with_examples(std::span<const Word> examples, std::size_t seen,
                                    Family& family, Oracle& oracle) const;

  std::vector<Word> strings;  // those that are in some pool, in order of arrival
  std::vector<Group> groups;
  std::vector<GroupId> group_of;
  // Strings are of one kind if the same nonterminals have them. This holds those nonterminals.
  std::vector<SetTable::Id> kinds;
};

}  // namespace exreg
