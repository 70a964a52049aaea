#include "tests/fuzz/checks.h"

using namespace exreg;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return check_target(text_of(data, size), TargetKind::kRegex, [](Target& target, const Lexicon&) {
    Work work(100'000);
    try {
      const Dfa dfa = target.minimal_dfa(work).value_or(Dfa());
      require(dfa.accepting.at(0) == target.contains(U""), "the automata agree");
    } catch (const OutOfWork&) {
      return;
    }
  });
}
