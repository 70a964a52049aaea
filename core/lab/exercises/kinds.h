#pragma once

// One grader for each kind of exercise. make_grader chooses among them.

#include "core/lab/exercises/grader.h"

namespace exreg {

// For both kGrammar and kGuess.
std::unique_ptr<Grader> make_language_grader(const Exercise& exercise);
std::unique_ptr<Grader> make_expression_grader(const Exercise& exercise);
std::unique_ptr<Grader> make_witness_grader(const Exercise& exercise);
std::unique_ptr<Grader> make_fixed_point_grader(const Exercise& exercise);
std::unique_ptr<Grader> make_teaching_grader(const Exercise& exercise);

}  // namespace exreg
