#pragma once

// The talk's X▷, the contexts that accept all of X, and X▷◁, the strings that all of those accept.
// Both are relative to the finitely many members of X and contexts at hand.

#include <span>
#include <vector>

#include "core/oracle/oracle.h"

namespace exreg {

class Closure {
 public:
  Closure(std::vector<Word> members, std::span<const Context> candidates, Oracle& oracle);

  [[nodiscard]] const std::vector<Word>& members() const { return members_; }
  // X▷, in the order of the candidates.
  [[nodiscard]] const std::vector<Context>& contexts() const { return contexts_; }
  // x ∈ X▷◁
  bool contains(WordView x);

 private:
  Oracle* oracle_;
  std::vector<Word> members_;
  std::vector<Context> contexts_;
  std::vector<std::size_t> order_;
};

// Whether every one of the contexts accepts x.
bool all_accept(std::span<const Context> contexts, WordView x, Oracle& oracle);

}  // namespace exreg
