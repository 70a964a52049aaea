#pragma once

#include <memory>

#include "core/grammar/grammar.h"

namespace exreg {

// Decides x ∈ L(G) for any grammar, empty and cyclic productions included.
class Recogniser {
 public:
  explicit Recogniser(const Grammar& grammar);
  Recogniser(Recogniser&&) noexcept;
  Recogniser& operator=(Recogniser&&) noexcept;
  ~Recogniser();

  bool derives(WordView x);
  bool derives(Nonterminal from, WordView x);

 private:
  struct Chart;
  std::unique_ptr<Chart> chart_;
};

}  // namespace exreg
