#pragma once

// A language that a user defined. Learners never see one; they get an Oracle over `contains`.

#include <optional>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/support/random.h"
#include "core/support/work.h"
#include "core/target/regular/dfa.h"

namespace exreg {

// The first members of a language in shortlex order.
struct Members {
  std::vector<Word> words;
  bool is_whole_language = false;
};

class Target {
 public:
  Target() = default;
  Target(const Target&) = delete;
  Target(Target&&) = delete;
  Target& operator=(const Target&) = delete;
  Target& operator=(Target&&) = delete;
  virtual ~Target() = default;

  [[nodiscard]] virtual const Alphabet& alphabet() const = 0;
  virtual bool contains(WordView x) = 0;

  // The first `count` members, leaving out those longer than `max_length`. Throws OutOfWork.
  virtual Members first_members(std::size_t count, std::size_t max_length, Work& work) = 0;

  // Up to `count` distinct members of all lengths up to `max_length`, from every part of the
  // definition. Throws OutOfWork.
  virtual std::vector<Word> sample(std::size_t count, std::size_t max_length, Random& random,
                                   Work& work) = 0;

  // A length past which the definition's constants hold no more surprises.
  [[nodiscard]] virtual std::size_t horizon() const = 0;

  // Strings, in the language or not, at which the definition's constants take effect, such as
  // a³⁰b³⁰ and its neighbours for { aⁿbⁿ | n ≠ 30 }.
  virtual std::vector<Word> boundary_strings(Work& /*work*/) { return {}; }

  // The defining grammar, if there is one.
  [[nodiscard]] virtual const Grammar* grammar() const { return nullptr; }

  // The minimal automaton, for a target given as a regular expression. Throws OutOfWork.
  virtual std::optional<Dfa> minimal_dfa(Work& /*work*/) { return std::nullopt; }
};

}  // namespace exreg
