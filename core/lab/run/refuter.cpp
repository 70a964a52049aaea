#include "core/lab/run/refuter.h"

#include <algorithm>

namespace exreg {
namespace {

constexpr std::size_t kShortMembers = 12;
constexpr std::size_t kShortTuples = 256;

// The greatest n up to kShortMembers with n^slots <= kShortTuples.
std::size_t short_pool_size(std::size_t slots) {
  for (std::size_t n = kShortMembers;; --n) {
    std::size_t tuples = 1;
    for (std::size_t i = 0; i < slots && tuples <= kShortTuples; ++i) tuples *= n;
    if (tuples <= kShortTuples) return n;
  }
}

std::vector<Membership> sets_of(const Hypothesis& hypothesis, Meanings& meanings) {
  std::vector<Membership> sets;
  for (const Meaning& meaning : hypothesis.meanings) sets.push_back(meanings.membership(meaning));
  return sets;
}

}  // namespace

Refuter::Refuter(std::vector<Membership> sets, std::vector<Production> productions)
    : productions_(std::move(productions)) {
  for (Membership& contains : sets) sets_.push_back({.contains = std::move(contains)});
  for (const Production& production : productions_) {
    for (const Nonterminal b : production.nonterminals) sets_[b].takes_probes = true;
  }
}

Refuter::Refuter(const Hypothesis& hypothesis, std::vector<Production> productions,
                 Meanings& meanings)
    : Refuter(sets_of(hypothesis, meanings), std::move(productions)) {
  for (std::size_t b = 0; b < sets_.size(); ++b) {
    // A kernel's test may let in too much. Its own strings are safe, and they are enough.
    if (const auto* kernel = std::get_if<Kernel>(&hypothesis.meanings[b])) {
      sets_[b].members = kernel->strings;
      sets_[b].takes_probes = false;
    }
  }
}

std::optional<Refutation> Refuter::extend(std::span<const Word> probes) {
  for (Set& set : sets_) {
    if (set.takes_probes)
      std::ranges::copy_if(probes, std::back_inserter(set.members), std::ref(set.contains));
  }
  for (std::size_t i = 0; i < productions_.size(); ++i) {
    if (auto witness = test(productions_[i])) return Refutation{i, std::move(*witness)};
  }
  for (Set& set : sets_) set.tested = set.members.size();
  return std::nullopt;
}

std::optional<Witness> Refuter::test(const Production& production) {
  const std::size_t slots = production.nonterminals.size();
  std::vector<std::span<const Word>> pools;
  for (const Nonterminal b : production.nonterminals) {
    const std::span<const Word> members = sets_[b].members;
    if (members.empty()) return std::nullopt;
    pools.push_back(members.first(std::min(members.size(), short_pool_size(slots))));
  }
  auto witness = find_witness(sets_[production.head].contains, production.strings, pools);
  for (std::size_t slot = 0; slot < slots && !witness; ++slot) {
    witness = test_new_members(production, slot);
  }
  return witness;
}

// Each member stands beside short members, and every fourth beside members of any length.
std::optional<Witness> Refuter::test_new_members(const Production& production, std::size_t slot) {
  const Set& own = sets_[production.nonterminals[slot]];
  std::vector<WordView> parts(production.nonterminals.size());
  for (std::size_t i = own.tested; i < own.members.size(); ++i) {
    for (std::size_t other = 0; other < parts.size(); ++other) {
      const std::vector<Word>& members = sets_[production.nonterminals[other]].members;
      const std::size_t choices = i % 4 == 3 ? members.size() : kShortMembers;
      parts[other] = members[other == slot ? i : random_.below(std::min(members.size(), choices))];
    }
    Word whole = fill(production.strings, parts);
    if (!sets_[production.head].contains(whole)) {
      return Witness{.parts = {parts.begin(), parts.end()}, .whole = std::move(whole)};
    }
  }
  return std::nullopt;
}

}  // namespace exreg
