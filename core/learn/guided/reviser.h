#pragma once

// Turns drafts into a hypothesis that keeps the engine's invariant: it derives every example, its
// nonterminals are guarded expressions of the class, and its productions have passed their tests.
// Whatever fails on the way goes back to the drafter, until a draft gets through.

#include <optional>
#include <vector>

#include "core/learn/guided/drafter.h"
#include "core/learn/guided/namer.h"
#include "core/learn/guided/widen.h"

namespace exreg {

class Reviser {
 public:
  Reviser(Denotations& denotations, Alphabet alphabet, const Bounds& bounds);

  void admit(const Word& example, std::size_t step);

  // A hypothesis with unnamed nonterminals. The examples found on the way are added to `examples`.
  Hypothesis revise(WordTable& examples);

  // Tests the latest hypothesis again, harder as `effort` grows. After a fault, revise.
  std::optional<Fault> retest(const Hypothesis& hypothesis, const WordTable& examples,
                              std::size_t effort);
  // A sentence that the latest hypothesis misses.
  std::optional<Word> find_gap(bool is_thorough);

  [[nodiscard]] const Drafter& drafter() const { return drafter_; }
  // The latest set that a draft needed and that has no name.
  [[nodiscard]] const std::optional<Expression>& unnamed() const { return unnamed_; }

 private:
  bool widen_to_derive(const WordTable& examples);
  bool is_sound(std::size_t effort);
  bool find_names(std::size_t effort);
  bool name_sets(std::vector<Word> probes, Denotations& denotations);
  bool add_examples_for_atoms(WordTable& examples);
  std::optional<Fault> test_on_members(std::span<const Word> words, std::size_t count);
  void blame_widened(const Fault& fault);
  void blame(const Fault& fault);
  [[nodiscard]] std::vector<Expression> all_names() const;

  Denotations* denotations_;
  Bounds bounds_;
  SymbolClasses classes_;
  Drafter drafter_;
  Namer namer_;
  Random random_{2};

  Widened widened_;
  std::vector<Expression> names_;  // of the draft's nonterminals
  bool is_gapless_ = false;
  std::optional<Expression> unnamed_;
};

}  // namespace exreg
