// Takes the place of core/lab/run/engines.cpp in the small module, so that the literal engines are
// not linked. wasm/api/run.js loads the full module for them.

#include "core/lab/run/engines.h"

#include <stdexcept>

#include "core/learn/guided/guided_learner.h"

namespace exreg {

Bounds default_bounds(Engine /*engine*/) { return {}; }

std::unique_ptr<Learner> make_learner(Engine engine, Oracle& oracle, const Alphabet& alphabet,
                                      const Bounds& bounds) {
  if (engine != Engine::kGuided) throw std::logic_error("the small module has one engine");
  return std::make_unique<GuidedLearner>(oracle, alphabet, bounds);
}

}  // namespace exreg
