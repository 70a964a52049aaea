#include "core/lab/workbench/choices.h"

#include <algorithm>
#include <set>

namespace exreg {
namespace {

class Search {
 public:
  Search(const std::vector<Requirement>& requirements, std::size_t nonterminals, std::size_t k,
         Work& work)
      : requirements_(&requirements), k_(k), work_(&work), chosen_(nonterminals) {
    keep_distinct_items();
  }

  std::optional<Selection> solve() { return extend() ? std::optional(chosen_) : std::nullopt; }

 private:
  using Option = std::pair<Nonterminal, std::size_t>;

  // Items that no requirement tells apart are interchangeable, so the first stands for them all.
  void keep_distinct_items() {
    std::vector<std::vector<BitVector>> signatures(chosen_.size());
    const auto sign = [&](const ItemSet& set) {
      std::vector<BitVector>& own = signatures[set.nonterminal];
      own.resize(set.items.size());
      work_->spend(own.size());
      for (std::size_t item = 0; item < own.size(); ++item) own[item].push_back(set.items[item]);
    };
    for (const Requirement& requirement : *requirements_) {
      std::ranges::for_each(requirement.if_all, sign);
      std::ranges::for_each(requirement.then_any, sign);
    }
    for (const std::vector<BitVector>& own : signatures) {
      std::set<BitVector> seen;
      BitVector& open = open_.emplace_back();
      for (const BitVector& signature : own) open.push_back(seen.insert(signature).second);
    }
  }

  bool extend() {
    const std::optional<std::vector<Option>> options = fewest_remedies();
    if (!options) return true;
    for (const auto& [nonterminal, item] : *options) {
      // An item that led nowhere stays closed to its later siblings.
      open_[nonterminal].reset(item);
      chosen_[nonterminal].push_back(item);
      if (extend()) return true;
      chosen_[nonterminal].pop_back();
    }
    for (const auto& [nonterminal, item] : *options) open_[nonterminal].set(item);
    return false;
  }

  // For the broken requirement that is hardest to mend; nothing if none is broken.
  std::optional<std::vector<Option>> fewest_remedies() {
    const auto is_hit = [&](const ItemSet& set) {
      return std::ranges::any_of(chosen_[set.nonterminal],
                                 [&](std::size_t item) { return set.items[item]; });
    };
    std::optional<std::vector<Option>> fewest;
    for (const Requirement& requirement : *requirements_) {
      work_->spend(8);
      if (!std::ranges::all_of(requirement.if_all, is_hit)) continue;
      if (std::ranges::any_of(requirement.then_any, is_hit)) continue;
      std::vector<Option> options;
      for (const auto& [nonterminal, items] : requirement.then_any) {
        if (chosen_[nonterminal].size() == k_) continue;
        work_->spend(32 + items.size() / 16);
        (items & open_[nonterminal]).for_each([&, b = nonterminal](std::size_t item) {
          options.emplace_back(b, item);
        });
      }
      if (!fewest || options.size() < fewest->size()) fewest = std::move(options);
    }
    return fewest;
  }

  const std::vector<Requirement>* requirements_;
  std::size_t k_;
  Work* work_;
  Selection chosen_;
  std::vector<BitVector> open_;
};

// An item taken early may do nothing that later ones do not.
Selection without_spare_items(Selection choice, const SelectionTest& test) {
  try {
    for (std::size_t b = 0; b < choice.size(); ++b) {
      for (std::size_t i = choice[b].size(); i-- > 0 && choice[b].size() > 1;) {
        Selection fewer = choice;
        fewer[b].erase(fewer[b].begin() + static_cast<std::ptrdiff_t>(i));
        if (test(fewer).empty()) choice = std::move(fewer);
      }
    }
  } catch (const OutOfWork&) {
    return choice;  // it has passed, though it may not be the smallest
  }
  return choice;
}

}  // namespace

std::optional<Selection> choose(const std::vector<std::size_t>& candidates, std::size_t k,
                                const SelectionTest& test, Work& work) {
  std::vector<Requirement> requirements;
  for (Nonterminal b = 0; b < candidates.size(); ++b) {
    requirements.push_back({.then_any = {{b, BitVector(candidates[b], true)}}});
  }
  for (std::size_t most = 1; most <= k;) {
    std::optional<Selection> choice = Search(requirements, candidates.size(), most, work).solve();
    if (!choice) {
      ++most;
      continue;
    }
    for (std::vector<std::size_t>& items : *choice) std::ranges::sort(items);
    const std::vector<Requirement> broken = test(*choice);
    if (broken.empty()) return without_spare_items(std::move(*choice), test);
    requirements.insert(requirements.end(), broken.begin(), broken.end());
  }
  return std::nullopt;
}

}  // namespace exreg
