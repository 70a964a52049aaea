#pragma once

#include <memory>
#include <stdexcept>

#include "core/lab/run/options.h"

namespace exreg {

struct StepTooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws an InputError for bounds that the engine cannot work with.
std::unique_ptr<Learner> make_learner(Engine engine, Oracle& oracle, const Alphabet& alphabet,
                                      const Bounds& bounds);

}  // namespace exreg
