#pragma once

// The guided engine. Algorithm 1 outputs every valid production over every expression; this engine
// follows the same protocol and builds only a small part of that grammar. It keeps its hypothesis
// while that derives the examples and passes tests that grow with them, and revises it otherwise.

#include <map>
#include <optional>
#include <vector>

#include "core/learn/guided/examined.h"
#include "core/learn/guided/reviser.h"
#include "core/learn/learner.h"

namespace exreg {

class GuidedLearner final : public Learner {
 public:
  GuidedLearner(Oracle& oracle, Alphabet alphabet, Bounds bounds);

  void observe(const Word& example) override;
  [[nodiscard]] const std::vector<Step>& history() const override { return history_; }
  bool derives(WordView x) override { return recogniser_.derives(x); }
  CandidatePage candidates(std::size_t step, const CandidateFilter& filter,
                           Oracle& inspector) override;
  [[nodiscard]] Obstacle obstacle() const override;

 private:
  void rebuild(Step step);
  void record(Step step);
  [[nodiscard]] std::vector<std::string> names_for(const Hypothesis& next) const;

  Oracle* oracle_;
  Alphabet alphabet_;
  Denotations denotations_;
  Reviser reviser_;
  WordTable examples_;

  std::shared_ptr<const Hypothesis> hypothesis_;
  Recogniser recogniser_;
  std::vector<Step> history_;
  std::optional<Candidate> last_fallen_;

  std::size_t examined_ = 0;
  std::map<std::size_t, Examined> rebuilds_;  // by step
  std::pair<const Examined*, std::vector<Candidate>> listed_;
};

}  // namespace exreg
