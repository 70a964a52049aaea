// The answer is a list of examples. A learner takes them in order, and its last grammar is tested.

#include <algorithm>

#include "core/expression/print.h"
#include "core/lab/exercises/kinds.h"
#include "core/lab/run/engines.h"
#include "core/lab/run/sentences.h"
#include "core/support/numerals.h"
#include "core/words/typed_words.h"

namespace exreg {
namespace {

class TeachingGrader : public Grader {
 public:
  explicit TeachingGrader(const Exercise& exercise)
      : Grader(exercise),
        engine_(exercise.engine),
        bounds_(exercise.bounds),
        most_(exercise.most),
        strings_(*language().target) {}

 private:
  Grade judge(std::string_view answer) override {
    const Lexicon& lexicon = language().lexicon;
    const std::vector<Word> examples = read_words(answer, lexicon, language().alphabet);
    const auto outsider = std::ranges::find_if_not(examples, language().contains);
    if (outsider != examples.end()) {
      return {
          .mark = Mark::kWrong,
          .message = cite(*outsider, lexicon) + " is not in L, and a learner takes only members."};
    }
    Grade grade = grade_comparison(teach(examples), "The learner’s grammar", "L", lexicon);
    for (const Word& example : examples) {
      grade.read_as += (grade.read_as.empty() ? "" : ", ") + word_to_text(example, lexicon);
    }
    if (grade.mark == Mark::kRight && examples.size() > most_) {
      grade.mark = Mark::kWrong;
      grade.message = "The learner got there, but from " + counted(examples.size(), "example") +
                      ". It can be done with " + std::to_string(most_) + ".";
    }
    return grade;
  }

  Comparison teach(const std::vector<Word>& examples) {
    Oracle oracle(language().contains, work());
    const auto learner = make_learner(engine_, oracle, language().alphabet, bounds_);
    for (const Word& example : examples) learner->observe(example);
    return compare_by_queries(strings_, [&](WordView x) { return learner->derives(x); }, work());
  }

  Engine engine_;
  Bounds bounds_;
  std::size_t most_;
  TestStrings strings_;
};

}  // namespace

std::unique_ptr<Grader> make_teaching_grader(const Exercise& exercise) {
  return std::make_unique<TeachingGrader>(exercise);
}

}  // namespace exreg
