#include "core/grammar/shortest.h"

#include "core/grammar/analysis.h"

namespace exreg {
namespace {

using Yields = std::vector<std::optional<Word>>;

// Appends the part of `production` from its string `first` to its string `last`. Fails if a yield
// is missing or the result is too long.
bool spell(const Production& production, std::size_t first, std::size_t last, const Yields& yields,
           std::size_t max_length, Word& out) {
  for (std::size_t i = first; i < last; ++i) {
    const auto& yield = yields[production.nonterminals[i]];
    if (!yield || out.size() > max_length) return false;
    out.append(production.strings[i]).append(*yield);
  }
  return out.append(production.strings[last]).size() <= max_length;
}

std::optional<Word> yield_of(const Production& production, const Yields& yields,
                             std::size_t max_length) {
  Word whole;
  if (!spell(production, 0, production.nonterminals.size(), yields, max_length, whole)) return {};
  return whole;
}

// The context of a production's slot, given that of its head.
std::optional<Context> context_of(const Production& production, std::size_t slot,
                                  const std::optional<Context>& outer, const Yields& yields,
                                  std::size_t max_length) {
  if (!outer) return std::nullopt;
  Context inner{.left = outer->left};
  const std::size_t last = production.nonterminals.size();
  if (!spell(production, 0, slot, yields, max_length, inner.left)) return std::nullopt;
  if (!spell(production, slot + 1, last, yields, max_length, inner.right)) return std::nullopt;
  inner.right += outer->right;
  if (inner.size() > max_length) return std::nullopt;
  return inner;
}

}  // namespace

Yields shortest_yields(const Grammar& grammar, std::size_t max_length) {
  const ShortestYields shortest(grammar);
  Yields yields(grammar.names.size());
  for (const Nonterminal b : shortest.order) {
    yields[b] = yield_of(grammar.productions[shortest.productions[b]], yields, max_length);
  }
  return yields;
}

Yields production_yields(const Grammar& grammar, std::size_t max_length) {
  const Yields yields = shortest_yields(grammar, max_length);
  Yields by_production;
  for (const Production& production : grammar.productions) {
    by_production.push_back(yield_of(production, yields, max_length));
  }
  return by_production;
}

std::vector<std::optional<Context>> shortest_contexts(const Grammar& grammar,
                                                      std::size_t max_length) {
  const Yields yields = shortest_yields(grammar, max_length);
  const ShortestContexts shortest(grammar, ShortestYields(grammar));
  std::vector<std::optional<Context>> around(grammar.names.size());
  for (const Nonterminal b : shortest.order) {
    const Production& parent = grammar.productions[shortest.slots[b].production];
    around[b] = b == grammar.start ? Context()
                                   : context_of(parent, shortest.slots[b].index,
                                                around[parent.head], yields, max_length);
  }
  return around;
}

std::vector<Opening> shortest_openings(const Grammar& grammar, std::size_t max_length) {
  if (grammar.productions.empty()) return {};
  const Yields yields = shortest_yields(grammar, max_length);
  const auto around = shortest_contexts(grammar, max_length);
  std::vector<Opening> openings{{grammar.start, Context()}};
  for (const Production& parent : grammar.productions) {
    for (std::size_t slot = 0; slot < parent.nonterminals.size(); ++slot) {
      if (auto context = context_of(parent, slot, around[parent.head], yields, max_length))
        openings.push_back({parent.nonterminals[slot], std::move(*context)});
    }
  }
  return openings;
}

std::vector<Word> covering_sentences(const Grammar& grammar, std::size_t max_length) {
  if (grammar.productions.empty()) return {};
  const Yields by_production = production_yields(grammar, max_length);
  const auto by_head = productions_by_head(grammar);
  std::vector<Word> sentences;
  for (const auto& [nonterminal, context] : shortest_openings(grammar, max_length)) {
    for (const std::size_t p : by_head[nonterminal]) {
      const auto& yield = by_production[p];
      if (yield && context.size() + yield->size() <= max_length)
        sentences.push_back(context.around(*yield));
    }
  }
  return in_shortlex_order(std::move(sentences));
}

}  // namespace exreg
