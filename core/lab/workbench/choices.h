#pragma once

// Chooses up to k items, contexts or kernel strings, for each nonterminal. Every requirement that
// testing turns up has one form: if these sets all hold a chosen item, so must one of those. More
// items are the only remedy for a broken requirement, so adding one at a time finds any solution.

#include <functional>
#include <optional>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/support/work.h"
#include "core/words/bit_vector.h"

namespace exreg {

// Some of one nonterminal's candidate items.
struct ItemSet {
  Nonterminal nonterminal = 0;
  BitVector items;
};

struct Requirement {
  std::vector<ItemSet> if_all;
  std::vector<ItemSet> then_any;
};

// For each nonterminal, the indices of its items.
using Selection = std::vector<std::vector<std::size_t>>;

// Requirements that a choice breaks; none if it passes.
using SelectionTest = std::function<std::vector<Requirement>(const Selection&)>;

// A choice of one to k items each that passes the test, if there is one. `candidates` counts each
// nonterminal's items. Fewer and earlier items are preferred.
std::optional<Selection> choose(const std::vector<std::size_t>& candidates, std::size_t k,
                                const SelectionTest& test, Work& work);

// The items that pass.
template <class Item, class Test>
ItemSet items_where(Nonterminal nonterminal, const std::vector<Item>& items, const Test& passes) {
  ItemSet set{.nonterminal = nonterminal};
  for (const Item& item : items) set.items.push_back(passes(item));
  return set;
}

template <class Item>
std::vector<Item> items_at(const std::vector<Item>& items,
                           const std::vector<std::size_t>& indices) {
  std::vector<Item> chosen;
  chosen.reserve(indices.size());
  for (const std::size_t index : indices) chosen.push_back(items[index]);
  return chosen;
}

template <class Item>
std::vector<std::vector<Item>> items_at(const std::vector<std::vector<Item>>& items,
                                        const Selection& selection) {
  std::vector<std::vector<Item>> chosen;
  chosen.reserve(items.size());
  for (std::size_t b = 0; b < items.size(); ++b) chosen.push_back(items_at(items[b], selection[b]));
  return chosen;
}

}  // namespace exreg
