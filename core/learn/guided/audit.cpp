#include "core/learn/guided/audit.h"

#include <algorithm>

#include "core/grammar/generate.h"
#include "core/grammar/recogniser.h"
#include "core/grammar/shortest.h"

namespace exreg {
namespace {

constexpr std::size_t kFillers = 2;
constexpr std::size_t kStrayPumps = 4;
constexpr std::size_t kLongestFiller = 1000;

}  // namespace

Audit::Audit(const Grammar& grammar, std::span<const Expression> sets, Denotations& denotations)
    : grammar_(&grammar), work_(&denotations.oracle().work()) {
  for (const Expression& e : sets) {
    sets_.emplace_back([&denotations, set = denotations.intern(e)](WordView x) {
      return denotations.contains(set, x);
    });
  }
}

std::optional<Refutation> Audit::on_derived(Nonterminal from, std::span<const Word> derived,
                                            std::uint64_t work) {
  const std::uint64_t stop = work_->spent() + work;
  for (auto x = derived.begin(); x != derived.end() && work_->spent() < stop; ++x) {
    if (sets_[from](*x)) continue;
    Grammar rooted = *grammar_;
    rooted.start = from;
    return blame_production(rooted, sets_, *x, *work_);
  }
  return std::nullopt;
}

std::optional<Refutation> Audit::on_sentences(std::size_t shortest, std::size_t sampled,
                                              std::size_t length, Random& random) {
  Work& work = *work_;
  std::vector<Word> sentences = enumerate(*grammar_, shortest, length, work);
  for (const std::size_t longest : {length / 2, length}) {
    std::ranges::move(sample_sentences(*grammar_, sampled, longest, random, work),
                      std::back_inserter(sentences));
  }
  return on_derived(grammar_->start, sentences, Work::kUnlimited / 2);
}

std::optional<Refutation> Audit::on_strays(std::span<const Word> probes,
                                           std::uint64_t work_per_set) {
  Recogniser recogniser(*grammar_);
  const Work& work = *work_;
  const auto derived = production_yields(*grammar_, kLongestFiller);
  std::vector<std::vector<Word>> fillers(sets_.size());
  for (std::size_t i = 0; i < derived.size(); ++i) {
    std::vector<Word>& pool = fillers[grammar_->productions[i].head];
    if (const auto& x = derived[i]; x && pool.size() < kFillers) pool.push_back(*x);
  }
  if (std::ranges::count(fillers, std::vector<Word>()) > 0) return std::nullopt;
  for (Nonterminal nonterminal = 0; nonterminal < sets_.size(); ++nonterminal) {
    if (nonterminal == grammar_->start) continue;
    const std::uint64_t stop = work.spent() + work_per_set;
    for (auto x = probes.begin(); x != probes.end() && work.spent() < stop; ++x) {
      if (!sets_[nonterminal](*x) || recogniser.derives(nonterminal, *x)) continue;
      if (auto fault = in_every_slot(nonterminal, *x, fillers)) return fault;
    }
  }
  return std::nullopt;
}

// A stray may do no harm until a recursive production has been applied to it many times.
std::optional<Refutation> Audit::in_every_slot(Nonterminal nonterminal, const Word& stray,
                                               std::span<const std::vector<Word>> fillers) {
  for (std::size_t i = 0; i < grammar_->productions.size(); ++i) {
    const Production& production = grammar_->productions[i];
    const std::vector<Nonterminal>& children = production.nonterminals;
    for (std::size_t slot = 0; slot < children.size(); ++slot) {
      for (std::size_t filler = 0;
           children[slot] == nonterminal && filler < (children.size() > 1 ? kFillers : 1);
           ++filler) {
        Witness witness{.whole = stray};
        for (const Nonterminal child : children)
          witness.parts.push_back(fillers[child].at(filler % fillers[child].size()));
        for (std::size_t n = 0; n < (production.head == nonterminal ? kStrayPumps : 1); ++n) {
          witness.parts[slot] = witness.whole;
          witness.whole = fill(production.strings, witness.parts);
          if (!sets_[production.head](witness.whole)) return Refutation{i, std::move(witness)};
        }
      }
    }
  }
  return std::nullopt;
}

std::optional<Refutation> Audit::on_members(std::span<const Word> words, std::size_t count) {
  const std::vector<std::vector<Word>> pools = members_among(words, count);
  for (std::size_t i = 0; i < grammar_->productions.size(); ++i) {
    if (auto witness = witness_against(grammar_->productions[i], pools)) {
      return Refutation{i, std::move(*witness)};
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
  return find_witness(sets_[production.head], production.strings, chosen);
}

std::vector<std::vector<Word>> Audit::members_among(std::span<const Word> words,
                                                    std::size_t count) {
  std::vector<std::vector<Word>> pools(sets_.size());
  for (std::size_t i = 0; i < sets_.size(); ++i) {
    for (auto x = words.begin(); x != words.end() && pools[i].size() < count; ++x) {
      if (sets_[i](*x)) pools[i].push_back(*x);
    }
  }
  return pools;
}

bool Audit::confirms(const Production& production, const Witness& witness) {
  for (std::size_t i = 0; i < witness.parts.size(); ++i) {
    if (!sets_[production.nonterminals[i]](witness.parts[i])) return false;
  }
  return !sets_[production.head](witness.whole);
}

}  // namespace exreg
