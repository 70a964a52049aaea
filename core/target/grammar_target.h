#pragma once

#include "core/grammar/recogniser.h"
#include "core/target/target.h"

namespace exreg {

class GrammarTarget : public Target {
 public:
  explicit GrammarTarget(Grammar grammar);

  [[nodiscard]] const Alphabet& alphabet() const override { return alphabet_; }
  bool contains(WordView x) override { return recogniser_.derives(x); }
  Members first_members(std::size_t count, std::size_t max_length, Work& work) override;
  std::vector<Word> sample(std::size_t count, std::size_t max_length, Random& random,
                           Work& work) override;
  [[nodiscard]] std::size_t horizon() const override { return horizon_; }
  std::vector<Word> boundary_strings(Work& work) override;
  [[nodiscard]] const Grammar* grammar() const override { return &grammar_; }

 private:
  Grammar grammar_;
  Alphabet alphabet_;
  Recogniser recogniser_;
  std::size_t horizon_;
};

}  // namespace exreg
