#include "core/lab/run/engines.h"

#include "core/learn/guided/guided_learner.h"
#include "core/learn/literal/literal_learner.h"

namespace exreg {
namespace {

LiteralEngine literal(Engine engine) {
  if (engine == Engine::kDual) return LiteralEngine::kDual;
  return engine == Engine::kPrimal ? LiteralEngine::kPrimal : LiteralEngine::kAlgorithm1;
}

}  // namespace

Bounds default_bounds(Engine engine) {
  return engine == Engine::kGuided ? Bounds() : default_bounds(literal(engine));
}

std::unique_ptr<Learner> make_learner(Engine engine, Oracle& oracle, const Alphabet& alphabet,
                                      const Bounds& bounds) {
  if (engine == Engine::kGuided) return std::make_unique<GuidedLearner>(oracle, alphabet, bounds);
  return std::make_unique<LiteralLearner>(oracle, alphabet, bounds, literal(engine));
}

}  // namespace exreg
