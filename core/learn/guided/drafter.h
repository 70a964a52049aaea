#pragma once

// Keeps a draft: a grammar over working sets that derives a small sample of skeletons. A missed
// sentence first gets a production over the present sets, which is cheap. Only when gaps keep
// appearing, a sign that no finite number of productions will do, does it search for other sets.

#include <memory>
#include <optional>
#include <vector>

#include "core/grammar/recogniser.h"
#include "core/learn/guided/audit.h"
#include "core/learn/guided/gaps.h"
#include "core/learn/guided/symbol_classes.h"
#include "core/learn/guided/table.h"

namespace exreg {

class Drafter {
 public:
  Drafter(Denotations& denotations, SymbolClasses& classes, std::size_t r);

  // Each example buys some search. That keeps the first hypotheses as modest as their evidence,
  // and bounds the work on a language that the class lacks.
  void allow_for(WordView example, std::size_t step);

  // Makes the draft derive a sentence. Returns false if that changed nothing: the draft derived its
  // skeleton already, or the sentence is too long for the sample and cannot be shortened.
  bool learn(const Word& sentence);
  // Returns whether the draft has no gap that the learner can find.
  bool close_gaps();
  std::optional<Word> find_gap(std::size_t tries);
  [[nodiscard]] bool may_search() const;

  // A production fell, or a set has no name: the draft does without it.
  void refute(const Fault& fault);
  void ban(Nonterminal nonterminal);

  [[nodiscard]] const Cover& cover() const { return cover_; }
  [[nodiscard]] const Grammar& grammar() const { return grammar_; }
  [[nodiscard]] std::vector<Expression> sets() const;
  [[nodiscard]] const std::shared_ptr<Table>& table() const { return table_; }
  // Every string that has been in the sample.
  [[nodiscard]] const WordTable& studied() const { return studied_; }
  [[nodiscard]] std::size_t examined() const { return examined_before_ + table_->rules.size(); }

 private:
  bool derives(WordView sentence);
  std::vector<Word> gaps(std::size_t tries);
  void add_to_sample(const Word& sentence);
  void restudy_sample();
  void adopt(Cover cover);
  void recover() { adopt(table_->search.cover(cover_.sets, breadth().r)); }
  void search();
  [[nodiscard]] Breadth breadth() const;
  [[nodiscard]] std::optional<Cover> without_strays(const Fault& fault);

  Denotations* denotations_;
  SymbolClasses* classes_;
  std::size_t r_;
  GapFinder gap_finder_;
  Random random_{1};

  std::vector<Word> sample_;
  WordTable studied_;
  std::size_t classes_version_ = 0;
  std::shared_ptr<Table> table_;
  std::size_t examined_before_ = 0;  // by the tables before this one
  std::size_t step_ = 0;

  Cover cover_;
  Grammar grammar_;
  Recogniser recogniser_;
  bool is_gapless_ = false;

  std::size_t examples_ = 0;
  std::size_t rounds_left_ = 0;
  std::uint64_t work_allowed_;
  std::size_t setbacks_ = 0;  // rounds since the last draft that stood
  std::size_t searched_cost_ = 0;
};

}  // namespace exreg
