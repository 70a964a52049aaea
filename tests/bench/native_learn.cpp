// native_learn TARGET [CLASS [ENGINE]]: one run without WebAssembly, to compare with and to
// profile.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <span>

#include "core/grammar/text/write_grammar.h"
#include "core/lab/run/engines.h"
#include "core/lab/run/verdict.h"
#include "core/target/read_target.h"

namespace exreg {
namespace {

template <class Enum>
Enum named(std::string_view name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError("Unknown class or engine: " + std::string(name));
  return static_cast<Enum>(found - names.begin());
}

void learn(std::span<char*> args) {
  if (args.empty()) throw InputError("Usage: native_learn TARGET [CLASS [ENGINE]]");
  const std::clock_t began = std::clock();
  RunOptions options;
  if (args.size() > 2) options.engine = named<Engine>(args[2], kEngineNames);
  options.bounds = default_bounds(options.engine);
  if (args.size() > 1)
    options.bounds.expression_class = named<ExpressionClass>(args[1], kClassNames);
  Lexicon lexicon;
  TargetReading reading = read_target(args[0], lexicon);
  Run run(language_of(std::move(reading.target), lexicon), options);
  while (!run.ending()) run.step();
  const Verdict verdict = verdict_on(run);
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;

  std::fprintf(stderr, "%s\n%s\n", write_text(run.hypothesis().grammar, lexicon).c_str(),
               verdict.reason.value_or(verdict.tested.value_or("")).c_str());
  std::printf("{\"ms\": %.2f, \"examples\": %zu, \"queries\": %zu, \"work\": %.0f}\n", milliseconds,
              run.history().size(), run.queries(), static_cast<double>(run.work()));
}

}  // namespace
}  // namespace exreg

int main(int argc, char** argv) {
  try {
    exreg::learn(std::span(argv, argc).subspan(1));
  } catch (const exreg::InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
