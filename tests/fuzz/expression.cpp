#include "core/expression/print.h"
#include "core/expression/read.h"
#include "tests/fuzz/checks.h"

using namespace exreg;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Lexicon lexicon;
  ExpressionScope scope;
  if (size % 3 == 1) scope.alphabet = Alphabet{U'(', U'a', U'b'};
  if (size % 3 == 2) scope.alphabet = Alphabet{U'a', U'b', lexicon.symbol(U"id")};
  std::optional<Expression> expression;
  try {
    expression = read_expression(text_of(data, size), lexicon, scope);
    to_latex(*expression, lexicon);
    const std::string printed = to_text(*expression, lexicon);
    require(read_expression(printed, lexicon, scope) == *expression, "the same as " + printed);
  } catch (const InputError& error) {
    require(!expression || is_past_limit(error), std::string("it reads back: ") + error.what());
  }
  return 0;
}
