#pragma once

// Turns drafts into a hypothesis that keeps the engine's invariant: it derives every example, its
// nonterminals are guarded expressions of the class, and its productions have passed their tests.
// Whatever fails on the way goes back to the drafter, until a draft gets through.

#include <optional>
#include <vector>

#include "core/learn/guided/drafter.h"
#include "core/learn/guided/imagination.h"
#include "core/learn/guided/namer.h"
#include "core/learn/guided/widen.h"

namespace exreg {

// What new tests found against the latest hypothesis. If anything, it must be revised.
struct Findings {
  bool stands = true;
  std::optional<std::pair<Production, Witness>> fallen;
  std::optional<Word> gap;
};

class Reviser {
 public:
  Reviser(Denotations& denotations, Alphabet alphabet, const Bounds& bounds);

  void begin_step(const Word& example, std::size_t step);

  // A hypothesis whose nonterminals have no letters yet. Examples found on the way join `examples`.
  Hypothesis revise(WordTable& examples);

  // Tests the latest hypothesis, if more examples call for harder tests than it has passed.
  Findings retest(const WordTable& examples);

  [[nodiscard]] const Drafter& drafter() const { return drafter_; }
  // The latest set that a draft needed and that has no name.
  [[nodiscard]] const std::optional<Expression>& unnamed() const { return unnamed_; }

 private:
  [[nodiscard]] std::size_t effort_due() const;
  // By how much a retest multiplies its random trials.
  [[nodiscard]] std::size_t depth() const;
  bool widen_to_derive(const WordTable& examples);
  bool holds_on_sentences(std::span<const Expression> sets, std::size_t depth);
  bool find_sound_names(std::vector<Word> probes);
  bool find_names(Denotations& denotations, std::vector<Word> probes);
  bool holds_on_long_members(Imagination& imagination);
  bool holds_on_members(std::span<const Word> words);
  bool atoms_are_contexts_of(WordTable& examples, std::span<const Word> probes);
  [[nodiscard]] std::vector<Word> short_probes() const;
  Imagination imagine(std::size_t depth);
  void blame_widened(const Refutation& fault);
  void blame(const Refutation& fault);
  [[nodiscard]] std::vector<Expression> all_names() const;

  Denotations* denotations_;
  Bounds bounds_;
  SymbolClasses classes_;
  Drafter drafter_;
  Namer namer_;
  Random random_{2};

  Widened widened_;
  std::vector<Expression> names_;  // of the draft's nonterminals
  std::size_t examples_shown_ = 0;
  std::size_t misnamings_ = 0;  // since the last hypothesis
  bool may_last_ = false;       // no gap is known in the hypothesis, so it is worth the full tests
  std::size_t effort_ = 0;      // of the latest tests
  std::optional<std::pair<Production, Witness>> fallen_;
  std::optional<Expression> unnamed_;
};

}  // namespace exreg
