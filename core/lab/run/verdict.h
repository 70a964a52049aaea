#pragma once

// What a run came to, in words for its user.

#include <optional>
#include <string>

#include "core/lab/run/run.h"

namespace exreg {

// Options worth trying next.
struct Suggestion {
  std::optional<ExpressionClass> expression_class;
  std::optional<Engine> engine;
  std::optional<Order> order;
};

struct Verdict {
  std::optional<bool> settled;  // nothing without a target
  // If settled:
  std::optional<std::string> tested;
  std::optional<std::size_t> settled_since;  // a step
  // If not, or if a run on a bare oracle ended early:
  std::optional<std::string> reason;
  std::optional<Suggestion> suggestion;
  bool out_of_budget = false;  // not settled, and a larger budget would let the run go on
};

Verdict verdict_on(Run& run);

}  // namespace exreg
