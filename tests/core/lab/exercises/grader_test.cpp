#include "core/lab/exercises/grader.h"

#include "tests/core/printing.h"

namespace exreg {
namespace {

// The verdict on an answer does not depend on those before it, so the wrong one comes twice.
void check_marks(Exercise exercise, std::string_view right, std::string_view wrong) {
  CAPTURE(right);
  exercise.target = "{ a^n b^n | n >= 1 }";
  const std::unique_ptr<Grader> grader = make_grader(exercise);
  const Grade first = grader->grade(wrong);
  CHECK(first.mark == Mark::kWrong);
  CHECK(grader->grade(right).mark == Mark::kRight);
  CHECK(grader->grade(wrong).message == first.message);
  CHECK(grader->grade(" \n").mark == Mark::kBlank);
  CHECK(grader->grade("\xFF").mark == Mark::kUnreadable);
}

}  // namespace

TEST_CASE("exercises: each kind tells right from wrong") {
  check_marks({.kind = ExerciseKind::kGrammar}, "S -> aSb | ab", "S -> aSb | ε");
  check_marks({.kind = ExerciseKind::kGuess}, "{ a a^n b^n b }", "/a+b+/");
  check_marks({.kind = ExerciseKind::kExpression, .set = "{ a^n b^{n+1} }"}, "(a,)", "(,b)");
  check_marks({.kind = ExerciseKind::kWitness, .production = "S -> SS"}, "ab, ab", "ab, ε");
  check_marks({.kind = ExerciseKind::kFixedPoint, .grammar = "S -> aB\nB -> b | Sb"}, "B = (a,)<",
              "B = (,b)<");
  check_marks({.kind = ExerciseKind::kTeach,
               .engine = Engine::kDual,
               .bounds = {.k = 1, .r = 1},
               .most = 2},
              "ab, aabb", "ab");
}

}  // namespace exreg
