#include "core/grammar/text/read_grammar.h"
#include "core/grammar/text/write_grammar.h"
#include "tests/fuzz/checks.h"

using namespace exreg;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text = text_of(data, size);
  return check_target(text, TargetKind::kGrammar, [&](Target& target, const Lexicon& lexicon) {
    const Grammar& grammar = *target.grammar();
    // One export for each input keeps the fuzzer quick.
    try {
      if (size % 5 == 0) check_same_members(target, lexicon, write_nltk(grammar, lexicon));
      if (size % 5 == 1) check_same_members(target, lexicon, write_grammophone(grammar, lexicon));
      if (size % 5 == 2) check_same_members(target, lexicon, write_latex(grammar, lexicon));
      if (size % 5 == 3) write_jflap(grammar, lexicon);
      if (size % 5 == 4) read_production(text, grammar.names, lexicon, target.alphabet());
    } catch (const InputError&) {
      return;
    }
  });
}
