#include "tests/fuzz/checks.h"

using namespace exreg;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return check_target(
      text_of(data, size), TargetKind::kSetBuilder, [&](Target& target, const Lexicon&) {
        // This search is the slow part, so only some inputs get it.
        if (size % 16 != 0) return;
        Work work;
        for (const Word& word : target.boundary_strings(work)) {
          require(word.size() <= target.horizon(), "the horizon lies past every boundary");
        }
      });
}
