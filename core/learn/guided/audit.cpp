#include "core/learn/guided/audit.h"

#include <algorithm>

#include "core/grammar/parse_tree.h"
#include "core/grammar/recogniser.h"
#include "core/grammar/shortest.h"

namespace exreg {
namespace {

constexpr std::size_t kMostStrays = 24;
constexpr std::size_t kLongestFiller = 200;

}  // namespace

Audit::Audit(const Grammar& grammar, std::span<const Expression> sets, Denotations& denotations)
    : grammar_(&grammar), denotations_(&denotations) {
  for (const Expression& set : sets) sets_.push_back(denotations.intern(set));
}

Membership Audit::test_for(Nonterminal nonterminal) {
  return [this, set = sets_[nonterminal]](WordView x) { return denotations_->contains(set, x); };
}

std::optional<Fault> Audit::on_derived(Nonterminal from, std::span<const Word> derived) {
  const auto outsider = std::ranges::find_if_not(derived, test_for(from));
  if (outsider == derived.end()) return std::nullopt;
  return locate(from, *outsider);
}

// The fault lies with a node of the parse tree that is outside its set while its children are not.
Fault Audit::locate(Nonterminal from, const Word& outsider) {
  Grammar rooted = *grammar_;
  rooted.start = from;
  const ParseTree tree =
      parse(rooted, outsider, denotations_->oracle().work()).value_or(ParseTree());
  const auto yield = [&](std::size_t node) {
    return outsider.substr(tree[node].begin, tree[node].end - tree[node].begin);
  };
  const auto is_outside = [&](std::size_t node) {
    return !test_for(rooted.productions[tree[node].production].head)(yield(node));
  };
  for (std::size_t node = 0;;) {
    const std::vector<std::size_t>& children = tree.at(node).children;
    if (const auto child = std::ranges::find_if(children, is_outside); child != children.end()) {
      node = *child;
      continue;
    }
    Fault fault{tree[node].production, {.whole = yield(node)}};
    for (const std::size_t child : children) fault.witness.parts.push_back(yield(child));
    return fault;
  }
}

std::optional<Fault> Audit::on_strays(std::span<const Word> probes, std::uint64_t work_per_set) {
  Recogniser recogniser(*grammar_);
  const Work& work = denotations_->oracle().work();
  const auto shortest = shortest_yields(*grammar_, kLongestFiller);
  for (Nonterminal nonterminal = 0; nonterminal < sets_.size(); ++nonterminal) {
    if (nonterminal == grammar_->start) continue;
    std::vector<Word> strays;
    const std::uint64_t stop = work.spent() + work_per_set;
    for (const Word& x : probes) {
      if (work.spent() > stop) break;
      if (denotations_->contains(sets_[nonterminal], x) && !recogniser.derives(nonterminal, x)) {
        strays.push_back(x);
      }
    }
    std::ranges::sort(strays, Shortlex());
    // Keeps the shortest, and as many of the others from all along the list.
    for (std::size_t i = kMostStrays / 2; strays.size() > kMostStrays && i < kMostStrays; ++i) {
      strays[i] =
          strays[i + (strays.size() - kMostStrays) * (i + 1 - kMostStrays / 2) / (kMostStrays / 2)];
    }
    strays.resize(std::min(strays.size(), kMostStrays));
    if (auto fault = in_every_slot(nonterminal, strays, shortest)) return fault;
  }
  return std::nullopt;
}

std::optional<Fault> Audit::in_every_slot(Nonterminal nonterminal, std::span<const Word> members,
                                          std::span<const std::optional<Word>> shortest) {
  for (std::size_t i = 0; i < grammar_->productions.size() && !members.empty(); ++i) {
    const Production& production = grammar_->productions[i];
    std::vector<std::span<const Word>> fillers;
    for (const Nonterminal child : production.nonterminals) {
      const std::optional<Word>& filler = shortest[child];
      fillers.push_back(filler ? std::span(&*filler, 1) : std::span<const Word>());
    }
    for (std::size_t slot = 0; slot < fillers.size(); ++slot) {
      if (production.nonterminals[slot] != nonterminal) continue;
      std::vector<std::span<const Word>> pools = fillers;
      pools[slot] = members;
      if (auto witness = find_witness(test_for(production.head), production.strings, pools)) {
        return Fault{i, std::move(*witness)};
      }
    }
  }
  return std::nullopt;
}

std::optional<Fault> Audit::on_members(std::span<const Word> words, std::size_t count) {
  const std::vector<std::vector<Word>> pools = members_among(words, count);
  for (std::size_t i = 0; i < grammar_->productions.size(); ++i) {
    if (auto witness = witness_against(grammar_->productions[i], pools)) {
      return Fault{i, std::move(*witness)};
    }
  }
  return std::nullopt;
}

std::optional<Witness> Audit::witness_against(const Production& production,
                                              std::span<const std::vector<Word>> pools) {
  // Each slot gets the n-th root of what a single slot would get, but at least two members.
  const std::size_t slots = production.nonterminals.size();
  std::vector<std::span<const Word>> chosen;
  for (const Nonterminal child : production.nonterminals) {
    const std::span<const Word> pool = pools[child];
    std::size_t count = std::min<std::size_t>(2, pool.size());
    const auto tuples = [&](std::size_t n) {
      std::size_t product = 1;
      for (std::size_t i = 0; i < slots && product <= 2 * pool.size(); ++i) product *= n;
      return product;
    };
    while (count < pool.size() && tuples(count + 1) <= 2 * pool.size()) ++count;
    chosen.push_back(pool.first(count));
  }
  return find_witness(test_for(production.head), production.strings, chosen);
}

std::vector<std::vector<Word>> Audit::members_among(std::span<const Word> words,
                                                    std::size_t count) {
  std::vector<std::vector<Word>> pools(sets_.size());
  for (std::size_t i = 0; i < sets_.size(); ++i) {
    for (auto x = words.begin(); x != words.end() && pools[i].size() < count; ++x) {
      if (denotations_->contains(sets_[i], *x)) pools[i].push_back(*x);
    }
  }
  return pools;
}

bool Audit::confirms(const Production& production, const Witness& witness) {
  for (std::size_t i = 0; i < witness.parts.size(); ++i) {
    if (!test_for(production.nonterminals[i])(witness.parts[i])) return false;
  }
  return !test_for(production.head)(witness.whole);
}

}  // namespace exreg
