// What Algorithm 1 would have in the guided engine's place. A result computes these on demand, long
// after its run is gone, so the examples are handed out and come back as an argument.

#include "core/learn/literal/counts.h"

#include <algorithm>

#include "wasm/bindings/arguments.h"
#include "wasm/bindings/define.h"
#include "wasm/bindings/session.h"

namespace exreg::bindings {
namespace {

constexpr std::uint64_t kCountingWork = 200'000'000;

Value to_value(const Counts& counts) {
  return object({{"nonterminals", counts.nonterminals},
                 {"candidates", counts.candidates},
                 {"valid", counts.valid}});
}

// For the steps from `args.from` on: a literal engine's counts, or else the example with each
// symbol written as one character, which needs no lexicon to be read.
Value counting_data(const Value& args) {
  const Run& run = run_at(args);
  const Alphabet& alphabet = run.language().alphabet;
  return array(std::span(run.history()).subspan(size_at(args, "from")), [&](const Step& step) {
    if (step.counts) return object({{"counts", to_value(*step.counts)}});
    Word coded = step.example;
    for (Symbol& c : coded) c = U'a' + (std::ranges::lower_bound(alphabet, c) - alphabet.begin());
    return object({{"example", to_utf8(coded)}, {"symbols", alphabet.size()}});
  });
}

// Histories are read from first step to last, so the latest counter is kept and extended.
FragmentCounter& counter_for(const std::vector<Word>& examples) {
  static std::vector<Word> counted;
  static FragmentCounter counter;
  if (std::ranges::mismatch(counted, examples).in1 != counted.end()) {
    counted.clear();
    counter = {};
  }
  Work unlimited;
  while (counted.size() < examples.size()) {
    counter.add(counted.emplace_back(examples[counted.size()]), unlimited);
  }
  return counter;
}

// Null where counting takes too long, as it can on long examples.
Value count(const Value& args) {
  FragmentCounter& counter = counter_for(words_at(args, "examples", Language()));
  const Bounds bounds = bounds_at(args, {});
  const std::size_t symbols = size_at(args, "symbols");
  Work work(kCountingWork);
  try {
    return text(args["candidates"].isTrue()
                    ? algorithm_1_size(counter, symbols, bounds, work).candidates().decimal()
                    : count_expressions(counter, symbols, bounds, work).decimal());
  } catch (const OutOfWork&) {
    return Value::null();
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(counts) {
  define<counting_data>("countingData");
  define<count>("count");
}

}  // namespace exreg::bindings
