#pragma once

// Keeps a draft: a grammar over working sets that derives a small sample of skeletons. A missed
// sentence first gets a production over the present sets, which is cheap. Only when gaps keep
// appearing, a sign that no finite number of productions will do, does it search for other sets.

#include <memory>
#include <optional>
#include <vector>

#include "core/grammar/recogniser.h"
#include "core/learn/guided/allowance.h"
#include "core/learn/guided/audit.h"
#include "core/learn/guided/gaps.h"
#include "core/learn/guided/sample.h"

namespace exreg {

class Drafter {
 public:
  Drafter(Denotations& denotations, SymbolClasses& classes, std::size_t r);

  void begin_step(WordView example, std::size_t step);

  // Makes the draft derive a sentence. Returns false if that changed nothing: the draft derived its
  // skeleton already, or the sentence is long and cannot be shortened within the allowance.
  bool learn(const Word& sentence);

  // Returns whether the draft is left without any gap that the learner can find.
  bool close_gaps();
  // Sentences that the draft misses, shortest first. `depth` multiplies the random trials.
  std::vector<Word> find_gaps(std::size_t depth = 1);
  [[nodiscard]] std::span<const Word> latest_gaps() const { return latest_gaps_; }
  [[nodiscard]] bool may_search() const { return allowance_.may_search(); }
  [[nodiscard]] bool may_chase_gaps() const { return allowance_.may_chase_gaps(); }

  // A production fell, or a set has no name: the draft does without it.
  void refute(const Refutation& fault);
  void ban(Nonterminal nonterminal);

  [[nodiscard]] const Grammar& grammar() const { return grammar_; }
  [[nodiscard]] const Cover& cover() const { return cover_; }
  [[nodiscard]] std::vector<Expression> sets() const {
    return table().sets.expressions(cover_.sets);
  }
  [[nodiscard]] const Sample& sample() const { return sample_; }
  [[nodiscard]] Table& table() const { return *sample_.table(); }

 private:
  // The draft with each base standing for its whole class.
  Recogniser& recogniser();
  Membership derives();
  Word shortened(const Word& sentence);
  void add_gaps(std::span<const Word> gaps);
  void adopt(Cover cover);
  void cover_again() { adopt(table().search.cover(cover_.sets)); }
  bool has_near_gaps(const Cover& cover);
  void search();
  std::optional<Cover> without_strays(const Refutation& fault);

  Oracle* oracle_;
  SymbolClasses* classes_;
  Sample sample_;
  Allowance allowance_;
  GapFinder gap_finder_;
  Random random_{1};
  std::size_t examples_ = 0;

  Cover cover_;
  Grammar grammar_;
  std::optional<Recogniser> recogniser_;
  std::size_t recogniser_classes_ = 0;  // the version of the classes that it was built for
  std::vector<Word> latest_gaps_;
  bool is_gapless_ = false;
  std::size_t patches_ = 0;  // rounds of gaps since a draft last had none
};

}  // namespace exreg
