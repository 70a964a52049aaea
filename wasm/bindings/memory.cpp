// For the tests and the benchmark.

#include <emscripten/heap.h>
#include <malloc.h>

#include "wasm/bindings/define.h"

namespace exreg::bindings {
namespace {

// In bytes. The module's memory never shrinks, so its size is also its peak.
Value memory(const Value& /*args*/) {
  return object({{"allocated", mallinfo().uordblks}, {"size", emscripten_get_heap_size()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(memory) { define<memory>("memory"); }

}  // namespace exreg::bindings
