#include "core/learn/literal/pools.h"

#include <algorithm>
#include <numeric>

#include "core/words/fragments.h"

namespace exreg {
namespace {

void split_groups(Pools& pools, const BitVector& holders, Work& work) {
  work.spend(2 * holders.size());
  for (std::size_t g = 0, count = pools.groups.size(); g < count; ++g) {
    std::vector<Nonterminal>& members = pools.groups[g].nonterminals;
    // The first member stays, so a group keeps its number and its simplest nonterminal.
    const bool side = holders[members[0]];
    const auto leaving =
        std::ranges::stable_partition(members, [&](Nonterminal b) { return holders[b] == side; });
    std::vector<Nonterminal> others(leaving.begin(), leaving.end());
    members.resize(members.size() - others.size());
    pools.groups[g].kinds.push_back(side);
    if (others.empty()) continue;
    work.spend(32 + pools.groups[g].pool.size());
    for (const Nonterminal b : others) pools.group_of[b] = pools.groups.size();
    Group other = pools.groups[g];
    other.nonterminals = std::move(others);
    const std::size_t kind = other.kinds.size() - 1;
    side ? other.kinds.reset(kind) : other.kinds.set(kind);
    pools.groups.push_back(std::move(other));
  }
}

}  // namespace

Pools::Pools(std::size_t nonterminals) : groups(1), group_of(nonterminals) {
  groups[0].nonterminals.resize(nonterminals);
  std::iota(groups[0].nonterminals.begin(), groups[0].nonterminals.end(), 0);
}

Pools Pools::with_examples(std::span<const Word> examples, std::size_t seen, Family& family,
                           Oracle& oracle) const {
  oracle.work().spend(group_of.size() + (groups.size() * (16 + (strings.size() / 8))));
  Pools next = *this;
  for (GroupId g = 0; g < groups.size(); ++g) {
    next.groups[g].parent = g;
    next.groups[g].old_size = groups[g].pool.size();
  }
  for (const Word& x : substrings(examples.subspan(seen))) {
    oracle.work().spend(seen + next.groups.size());
    const auto has_it = [&](const Word& t) { return t.find(x) != Word::npos; };
    if (std::ranges::any_of(examples.first(seen), has_it)) continue;
    const SetTable::Id holders = family.pools_with(x, oracle);
    if (holders == SetTable::kEmpty) continue;
    const std::size_t kind = std::ranges::find(next.kinds, holders) - next.kinds.begin();
    if (kind == next.kinds.size()) {
      next.kinds.push_back(holders);
      split_groups(next, family.sets()[holders], oracle.work());
    }
    const bool in_target = oracle.contains(x);
    for (Group& group : next.groups) {
      if (!group.kinds[kind]) continue;
      group.pool.push_back(next.strings.size());
      group.within_target = group.within_target && in_target;
    }
    next.strings.push_back(x);
  }
  return next;
}

}  // namespace exreg
