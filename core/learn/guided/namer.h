#pragma once

// Gives working sets their names: guarded expressions of the user's class whose atoms are contexts
// of examples.

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/expression/denotations.h"
#include "core/learn/learner.h"

namespace exreg {

class Namer {
 public:
  explicit Namer(const Bounds& bounds) : bounds_(bounds) {}

  // An expression that agrees with the set on the probes, which come shortest first. An earlier
  // name is kept for as long as it does.
  std::optional<Expression> name(const Expression& set, std::span<const Word> probes,
                                 const WordTable& sentences, const Alphabet& letters,
                                 Denotations& denotations);

 private:
  Bounds bounds_;
  std::vector<std::pair<Expression, Expression>> names_;
};

// Sentences that make each atom of `name` a context of an example, and each string of a quotient or
// pump a substring of one, where the examples do not do so yet. They are made from `fillers`; there
// is no result if that fails for some atom.
std::optional<std::vector<Word>> sentences_for(const Expression& name,
                                               std::span<const Word> fillers,
                                               std::span<const Word> examples, Oracle& oracle);

}  // namespace exreg
