#pragma once

// An exercise, and the grade of an answer to it. Answers are graded by what they mean, so no
// exercise holds a right answer to compare with.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lab/run/options.h"
#include "core/support/note.h"

namespace exreg {

enum class ExerciseKind : std::uint8_t {
  kGrammar,     // write a grammar for the target
  kExpression,  // find contexts or an expression for `set`
  kWitness,     // refute `production`, whose nonterminals stand for `expressions`
  kFixedPoint,  // give expressions that make a sound pre-fixed point of `grammar`
  kTeach,       // give at most `most` examples from which `engine` learns the target
  kGuess,       // define the target, which is hidden, after `examples` and queries
};
inline constexpr std::string_view kExerciseKindNames[] = {"grammar",     "expression", "witness",
                                                          "fixed-point", "teach",      "guess"};

// Texts as the teacher typed them.
struct Exercise {
  ExerciseKind kind = ExerciseKind::kGrammar;
  std::string target;
  std::string set;
  std::string production;
  std::string expressions;
  std::string grammar;
  std::string examples;
  Engine engine = Engine::kLiteral;
  Bounds bounds;
  std::size_t most = 1;
};

// kUntested is for an answer that takes more work than the limit allows.
enum class Mark : std::uint8_t { kRight, kWrong, kUnreadable, kUntested, kBlank };
inline constexpr std::string_view kMarkNames[] = {"right", "wrong", "unreadable", "untested",
                                                  "blank"};

// Strings are spelled out, since an answer may bring terminals of its own.
struct Grade {
  Mark mark = Mark::kBlank;
  std::string message;
  std::optional<Place> place;          // in an unreadable answer
  std::optional<std::string> missing;  // the shortest string found that the answer lacks
  std::optional<std::string> surplus;  // the shortest string found that it should not have
  std::vector<std::string> witness;    // a production's parts, and last the string they make
  std::string read_as;
  std::vector<Note> notes;
};

}  // namespace exreg
