#pragma once

// Names a set: finds a small guarded expression of a class that agrees with it on probe strings.
// A guess that fits a few strings is checked on all probes, and its first mistake joins the few.

#include <optional>
#include <span>

#include "core/expression/denotations.h"

namespace exreg {

struct Vocabulary {
  ExpressionClass expression_class = ExpressionClass::kExreg;
  std::size_t k = 20;
  std::vector<Context> atoms;  // likeliest first
  Alphabet letters;
};

// `probes` come shortest first. No result means that the search found none, not that none exists.
std::optional<Expression> synthesise(const Membership& set, std::span<const Word> probes,
                                     const Vocabulary& vocabulary, Denotations& denotations);

}  // namespace exreg
