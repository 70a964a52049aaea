#include "wasm/bindings/session.h"

#include <emscripten/bind.h>

#include "core/support/error.h"
#include "core/support/numerals.h"

namespace exreg::bindings {

Session& session_at(const Value& args) {
  return *args["run"].as<Session*>(emscripten::allow_raw_pointers());
}

std::size_t step_at(const Value& args) {
  const std::size_t step = size_at(args, "step");
  const std::size_t steps = run_at(args).history().size();
  if (step < steps) return step;
  throw InputError("There is no step " + std::to_string(step) + ": the run has " +
                   counted(steps, "step") + ", counted from 0.");
}

EMSCRIPTEN_BINDINGS(session) { emscripten::class_<Session>("Session").constructor<>(); }

}  // namespace exreg::bindings
