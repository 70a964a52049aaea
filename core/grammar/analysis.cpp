#include "core/grammar/analysis.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace exreg {
namespace {

using Offer = std::pair<Length, std::size_t>;
using Offers = std::priority_queue<Offer, std::vector<Offer>, std::greater<>>;

Length add(Length x, Length y) {
  return x == kNoLength || y == kNoLength ? kNoLength : std::min(x + y, kHugeLength);
}

Length length_with(const Production& production, const std::vector<Length>& lengths) {
  Length total = 0;
  for (const Word& w : production.strings) total += w.size();
  for (const Nonterminal b : production.nonterminals) total = add(total, lengths[b]);
  return total;
}

std::vector<bool> have_length(const std::vector<Length>& lengths, Length at_most) {
  std::vector<bool> have;
  have.reserve(lengths.size());
  for (const Length length : lengths) have.push_back(length <= at_most);
  return have;
}

}  // namespace

// Knuth's generalisation of Dijkstra's algorithm: a production is offered once all its
// nonterminals are settled.
ShortestYields::ShortestYields(const Grammar& grammar)
    : lengths(grammar.names.size(), kNoLength), productions(grammar.names.size()) {
  std::vector<std::vector<std::size_t>> uses(grammar.names.size());
  std::vector<std::size_t> unsettled(grammar.productions.size());
  Offers offers;
  for (std::size_t p = 0; p < grammar.productions.size(); ++p) {
    for (const Nonterminal b : grammar.productions[p].nonterminals) uses[b].push_back(p);
    unsettled[p] = grammar.productions[p].nonterminals.size();
    if (unsettled[p] == 0) offers.emplace(length(grammar.productions[p]), p);
  }
  while (!offers.empty()) {
    const auto [shortest, p] = offers.top();
    offers.pop();
    const Nonterminal head = grammar.productions[p].head;
    if (lengths[head] != kNoLength) continue;
    lengths[head] = shortest;
    productions[head] = p;
    order.push_back(head);
    for (const std::size_t user : uses[head]) {
      if (--unsettled[user] == 0) offers.emplace(length(grammar.productions[user]), user);
    }
  }
}

Length ShortestYields::length(const Production& production) const {
  return length_with(production, lengths);
}

ShortestContexts::ShortestContexts(const Grammar& grammar, const ShortestYields& yields)
    : lengths(grammar.names.size(), kNoLength), slots(grammar.names.size()) {
  if (grammar.names.empty() || yields.lengths[grammar.start] == kNoLength) return;
  const auto by_head = productions_by_head(grammar);
  Offers offers;
  lengths[grammar.start] = 0;
  offers.emplace(0, grammar.start);
  while (!offers.empty()) {
    const auto [around_head, head] = offers.top();
    offers.pop();
    if (around_head != lengths[head]) continue;
    order.push_back(head);
    for (const std::size_t p : by_head[head]) {
      const Production& production = grammar.productions[p];
      const Length whole = yields.length(production);
      for (std::size_t i = 0; whole != kNoLength && i < production.nonterminals.size(); ++i) {
        const Nonterminal b = production.nonterminals[i];
        const Length around = add(around_head, whole - yields.lengths[b]);
        if (around >= lengths[b]) continue;
        lengths[b] = around;
        slots[b] = {.production = p, .index = i};
        offers.emplace(around, b);
      }
    }
  }
}

std::vector<std::vector<std::size_t>> productions_by_head(const Grammar& grammar) {
  std::vector<std::vector<std::size_t>> by_head(grammar.names.size());
  for (std::size_t p = 0; p < grammar.productions.size(); ++p) {
    by_head[grammar.productions[p].head].push_back(p);
  }
  return by_head;
}

std::vector<bool> nullable(const Grammar& grammar) {
  return have_length(ShortestYields(grammar).lengths, 0);
}

std::vector<bool> productive(const Grammar& grammar) {
  return have_length(ShortestYields(grammar).lengths, kHugeLength);
}

std::vector<bool> reachable(const Grammar& grammar) {
  const auto by_head = productions_by_head(grammar);
  std::vector<bool> reached(grammar.names.size());
  std::vector<Nonterminal> pending;
  if (!reached.empty()) pending.push_back(grammar.start);
  while (!pending.empty()) {
    const Nonterminal head = pending.back();
    pending.pop_back();
    if (reached[head]) continue;
    reached[head] = true;
    for (const std::size_t p : by_head[head]) {
      for (const Nonterminal b : grammar.productions[p].nonterminals) pending.push_back(b);
    }
  }
  return reached;
}

std::vector<bool> useful(const Grammar& grammar) {
  return have_length(ShortestContexts(grammar, ShortestYields(grammar)).lengths, kHugeLength);
}

Grammar trim(const Grammar& grammar) {
  const std::vector<bool> is_useful = useful(grammar);
  Grammar trimmed;
  std::vector<Nonterminal> renumbered(grammar.names.size());
  for (Nonterminal b = 0; b < grammar.names.size(); ++b) {
    renumbered[b] = trimmed.names.size();
    if (b == grammar.start) trimmed.start = renumbered[b];
    if (b == grammar.start || is_useful[b]) trimmed.names.push_back(grammar.names[b]);
  }
  const auto keeps = [&](Nonterminal b) { return is_useful[b]; };
  for (const Production& production : grammar.productions) {
    if (!keeps(production.head) || !std::ranges::all_of(production.nonterminals, keeps)) continue;
    Production& kept = trimmed.productions.emplace_back(production);
    kept.head = renumbered[kept.head];
    for (Nonterminal& b : kept.nonterminals) b = renumbered[b];
  }
  return trimmed;
}

Alphabet alphabet_of(const Grammar& grammar) {
  Alphabet alphabet;
  for (const Production& production : grammar.productions) {
    for (const Word& w : production.strings) extend_alphabet(alphabet, w);
  }
  return alphabet;
}

// In a finite language no derivation gains by repeating a nonterminal on a path, so the longest
// lengths stop growing within as many rounds as there are nonterminals. Saturation could hide
// growth, so a language that reaches kHugeLength counts as infinite.
std::optional<Length> longest_length(const Grammar& grammar) {
  const Grammar trimmed = trim(grammar);
  if (trimmed.productions.empty()) return 0;
  std::vector<Length> longest = ShortestYields(trimmed).lengths;
  for (std::size_t round = 0; round <= longest.size(); ++round) {
    bool grew = false;
    for (const Production& production : trimmed.productions) {
      const Length length = length_with(production, longest);
      if (length == kHugeLength) return std::nullopt;
      grew = grew || length > longest[production.head];
      longest[production.head] = std::max(longest[production.head], length);
    }
    if (!grew) return longest[trimmed.start];
  }
  return std::nullopt;
}

}  // namespace exreg
