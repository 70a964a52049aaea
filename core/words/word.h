#pragma once

#include <algorithm>
#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace exreg {

// A Unicode character, or a Lexicon's number for a terminal of several characters.
using Symbol = char32_t;
using Word = std::u32string;
using WordView = std::u32string_view;
// Sorted, without repeats.
using Alphabet = std::vector<Symbol>;

// Shorter words first, then by symbol.
struct Shortlex {
  using is_transparent = void;
  bool operator()(WordView x, WordView y) const {
    return x.size() != y.size() ? x.size() < y.size() : x < y;
  }
};

// The paper's (u, v).
struct Context {
  Word left;
  Word right;

  [[nodiscard]] std::size_t size() const { return left.size() + right.size(); }
  // u x v
  [[nodiscard]] Word around(WordView x) const;
  // Whether u x v = t for some x.
  [[nodiscard]] bool occurs_in(WordView t) const;
  auto operator<=>(const Context&) const = default;
};

// Words or contexts, without repeats.
template <class Item>
std::vector<Item> in_shortlex_order(std::vector<Item> items) {
  std::ranges::sort(items, [](const Item& x, const Item& y) {
    return x.size() != y.size() ? x.size() < y.size() : x < y;
  });
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

Word repeat(WordView x, std::size_t times);

// Adds the symbols of `word` that `alphabet` lacks.
void extend_alphabet(Alphabet& alphabet, WordView word);

}  // namespace exreg
