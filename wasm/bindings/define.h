#pragma once

// Every exported function takes one object of arguments, and replies { value } or { error }: a C++
// exception would reach JavaScript without its message. wasm/api/core.js is the other side.

#include <emscripten/bind.h>

#include "wasm/bindings/values.h"

namespace exreg::bindings {

using Handler = Value (*)(const Value& args);

Value reply(Handler handler, const Value& args);

// For use inside EMSCRIPTEN_BINDINGS.
template <Handler kHandler>
void define(const char* name) {
  emscripten::function(name, +[](const Value& args) { return reply(kHandler, args); });
}

}  // namespace exreg::bindings
