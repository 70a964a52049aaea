#pragma once

// How much the learner may search. Each example buys some more, which keeps the first hypotheses
// as modest as their evidence and bounds the work on a language that the class lacks.

#include <cstdint>

#include "core/learn/guided/search.h"

namespace exreg {

class Allowance {
 public:
  explicit Allowance(const Work& work);

  void earn(WordView example);
  [[nodiscard]] bool may_search() const { return work_->spent() < work_earned_; }
  [[nodiscard]] bool may_chase_gaps() const { return rounds_ > 0 && may_search(); }
  void spend_round() { --rounds_; }

  // A search is worth its price once the grammar has outgrown the result of the last one.
  [[nodiscard]] bool is_outgrown(std::size_t cost) const;
  // A grammar without gaps is searched for a simpler one after less growth than that.
  [[nodiscard]] bool has_grown(std::size_t cost) const;
  void note_search(std::size_t cost);
  void note_success() { setbacks_ /= 2; }

  // Searches widen while they fail to close the gaps.
  [[nodiscard]] Breadth breadth() const;
  [[nodiscard]] bool has_failed_before() const { return setbacks_ > 0; }

 private:
  const Work* work_;
  std::size_t examples_ = 0;
  std::size_t symbols_ = 0;
  Alphabet alphabet_;
  std::size_t rounds_ = 0;
  std::uint64_t work_earned_;
  std::size_t setbacks_ = 0;
  std::size_t searched_cost_ = 0;
};

}  // namespace exreg
