#pragma once

// The three learners as their authors print them: every production is listed and tested alone.

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/expression/denotations.h"
#include "core/grammar/recogniser.h"
#include "core/learn/literal/literal_learner.h"
#include "tests/core/learn/literal/plain_expressions.h"

namespace exreg {

// Each way to take one item from each list.
template <class Item>
std::vector<std::vector<Item>> product(const std::vector<std::vector<Item>>& lists) {
  std::vector<std::vector<Item>> tuples(1);
  for (const std::vector<Item>& list : lists) {
    std::vector<std::vector<Item>> longer;
    for (const std::vector<Item>& tuple : tuples) {
      for (const Item& item : list) longer.emplace_back(tuple).push_back(item);
    }
    tuples = std::move(longer);
  }
  return tuples;
}

template <class Item>
std::vector<std::vector<Item>> small_subsets(const std::vector<Item>& items, std::size_t k) {
  std::vector<std::vector<Item>> subsets(1);
  for (const Item& item : items) {
    for (std::size_t i = 0, before = subsets.size(); i < before; ++i) {
      if (subsets[i].size() < k) subsets.emplace_back(std::vector(subsets[i])).push_back(item);
    }
  }
  subsets.erase(subsets.begin());
  return subsets;
}

class PlainLearner {
 public:
  PlainLearner(Oracle& oracle, Alphabet alphabet, Bounds bounds, LiteralEngine engine)
      : sets_(oracle), alphabet_(std::move(alphabet)), bounds_(bounds), engine_(engine) {}

  // Returns whether it rebuilt.
  bool observe(const Word& example) {
    examples.push_back(example);
    const bool rebuilds = !std::ranges::all_of(examples, [&](WordView t) { return derives(t); });
    if (rebuilds) rebuild();
    substrings_ = substrings(examples);
    contexts_ = contexts(examples);
    admitted_.clear();
    test_candidates();
    return rebuilds;
  }

  bool derives(WordView x) { return recogniser_.derives(x); }

  // What stands for a nonterminal on a right-hand side.
  std::vector<Word> pool(Nonterminal b) {
    if (const auto* kernel = std::get_if<Kernel>(&nonterminals[b])) return kernel->strings;
    std::vector<Word> members = substrings_;
    std::erase_if(members, [&](const Word& x) { return !admits(b, x); });
    return members;
  }

  bool admits(Nonterminal b, const Word& x) {
    std::vector<bool>& by_head = admitted_[x];
    while (by_head.size() <= b) by_head.push_back(holds(nonterminals[by_head.size()], x));
    return by_head[b];
  }

  std::vector<Word> examples;
  std::vector<Meaning> nonterminals;
  std::set<Production> valid;
  std::map<Production, std::size_t> refuted;  // with the step at which each fell
  std::set<Nonterminal> initials;

 private:
  void rebuild() {
    nonterminals.clear();
    frames_.clear();
    refuted.clear();
    if (engine_ == LiteralEngine::kAlgorithm1) {
      const auto all = plain_nonterminals(examples, alphabet_, bounds_.expression_class, bounds_.k);
      nonterminals.assign(all.begin(), all.end());
    } else if (engine_ == LiteralEngine::kDual) {
      for (const std::vector<Context>& subset : small_subsets(contexts(examples), bounds_.k)) {
        Expression e = Expression::query(subset[0]);
        for (const Context& context : std::span(subset).subspan(1)) {
          e = Expression::binary(Operator::kAnd, e, Expression::query(context));
        }
        nonterminals.emplace_back(e);
      }
    } else {
      for (const std::vector<Word>& subset : small_subsets(substrings(examples), bounds_.k)) {
        nonterminals.emplace_back(Kernel{subset});
      }
    }
    for (std::size_t n = 1; n <= bounds_.r + 1; ++n) {
      const auto frames = engine_ == LiteralEngine::kAlgorithm1
                              ? substring_tuples(examples, n)
                              : product(std::vector(n, substrings(examples)));
      frames_.insert(frames_.end(), frames.begin(), frames.end());
    }
  }

  bool holds(const Meaning& meaning, const Word& x) {
    if (const auto* e = std::get_if<Expression>(&meaning))
      return sets_.contains(sets_.intern(*e), x);
    return std::ranges::all_of(contexts_, [&](const Context& context) {
      const auto accepts = [&](const Word& y) { return sets_.oracle().contains(context, y); };
      return accepts(x) || !std::ranges::all_of(std::get<Kernel>(meaning).strings, accepts);
    });
  }

  void test_candidates() {
    std::vector<Nonterminal> all;
    std::vector<std::vector<Word>> pools;
    for (Nonterminal b = 0; b < nonterminals.size(); ++b) {
      all.push_back(b);
      pools.push_back(pool(b));
    }
    valid.clear();
    for (const std::vector<Word>& frame : frames_) {
      for (const auto& right : product(std::vector(frame.size() - 1, all))) {
        std::vector<std::vector<Word>> slots;
        for (const Nonterminal b : right) slots.push_back(pools[b]);
        std::vector<Word> made;
        for (const std::vector<Word>& parts : product(slots)) made.push_back(fill(frame, parts));
        for (const Nonterminal head : all) {
          if (std::ranges::all_of(made, [&](const Word& x) { return admits(head, x); })) {
            valid.insert({head, frame, right});
          } else {
            refuted.try_emplace({head, frame, right}, examples.size() - 1);
          }
        }
      }
    }
    join_initials(pools);
  }

  void join_initials(const std::vector<std::vector<Word>>& pools) {
    const Nonterminal start = nonterminals.size();
    Grammar grammar{std::vector<std::string>(start + 1), {valid.begin(), valid.end()}, start};
    initials.clear();
    for (Nonterminal b = 0; b < start; ++b) {
      const auto in_target = [&](const Word& x) { return sets_.oracle().contains(x); };
      if (engine_ == LiteralEngine::kAlgorithm1 ? nonterminals[b] == Meaning(Expression())
                                                : std::ranges::all_of(pools[b], in_target)) {
        initials.insert(b);
        grammar.productions.push_back({start, {U"", U""}, {b}});
      }
    }
    recogniser_ = Recogniser(grammar);
  }

  Denotations sets_;
  Alphabet alphabet_;
  Bounds bounds_;
  LiteralEngine engine_;
  std::vector<std::vector<Word>> frames_;
  std::vector<Word> substrings_;
  std::vector<Context> contexts_;
  std::map<Word, std::vector<bool>> admitted_;
  Recogniser recogniser_{Grammar()};
};

}  // namespace exreg
