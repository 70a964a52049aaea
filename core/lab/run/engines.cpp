#include "core/lab/run/engines.h"

#include "core/support/error.h"

namespace exreg {

std::unique_ptr<Learner> make_learner(Engine /*engine*/, Oracle& /*oracle*/,
                                      const Alphabet& /*alphabet*/, const Bounds& /*bounds*/) {
  throw InputError("This engine is not written yet.");
}

}  // namespace exreg
