#include "core/lab/workbench/choices.h"

#include <algorithm>
#include <bit>

#include "core/support/random.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

constexpr std::size_t kItems = 4;

std::vector<ItemSet> random_sets(std::size_t count, Random& random) {
  std::vector<ItemSet> sets(count);
  for (ItemSet& set : sets) {
    set.nonterminal = random.below(2);
    for (std::size_t i = 0; i < kItems; ++i) set.items.push_back(random.below(3) == 0);
  }
  return sets;
}

std::vector<Requirement> broken_by(const Selection& choice, std::vector<Requirement> requirements) {
  const auto is_hit = [&](const ItemSet& set) {
    return std::ranges::any_of(choice[set.nonterminal],
                               [&](std::size_t i) { return set.items[i]; });
  };
  std::erase_if(requirements, [&](const Requirement& r) {
    return !std::ranges::all_of(r.if_all, is_hit) || std::ranges::any_of(r.then_any, is_hit);
  });
  return requirements;
}

// The least k that allows a choice, by trying all; 0 if none does.
std::size_t least_k(const std::vector<Requirement>& requirements) {
  std::size_t least = 0;
  for (unsigned bits = 0; bits < 1U << (2 * kItems); ++bits) {
    Selection choice(2);
    for (std::size_t i = 0; i < 2 * kItems; ++i) {
      if (((bits >> i) & 1) != 0) choice[i / kItems].push_back(i % kItems);
    }
    if (choice[0].empty() || choice[1].empty() || !broken_by(choice, requirements).empty())
      continue;
    const std::size_t k = std::max(choice[0].size(), choice[1].size());
    if (least == 0 || k < least) least = k;
  }
  return least;
}

}  // namespace

TEST_CASE("workbench: the search finds a choice with the least k whenever there is one") {
  Random random(5);
  std::size_t solved = 0;
  for (int i = 0; i < 300; ++i) {
    std::vector<Requirement> requirements(2 + random.below(8));
    for (Requirement& requirement : requirements) {
      requirement.if_all = random_sets(random.below(3), random);
      requirement.then_any = random_sets(1 + random.below(2), random);
    }
    Work work;
    const Selection found =
        choose(
            {kItems, kItems}, kItems,
            [&](const Selection& c) { return broken_by(c, requirements); }, work)
            .value_or(Selection(2));
    CHECK(std::max(found[0].size(), found[1].size()) == least_k(requirements));
    solved += found[0].empty() ? 0 : 1;
  }
  CHECK(solved > 50);
  CHECK(solved < 290);
}

}  // namespace exreg
