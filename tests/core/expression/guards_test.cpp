#include "core/expression/guards.h"

#include "core/expression/print.h"
#include "core/expression/read.h"
#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("expressions: guards stand left of ∩ and on both sides of ∪") {
  const auto guarded = [](std::string_view text) {
    return is_guarded(read_expression(text, Lexicon()));
  };
  CHECK(guarded("(a,a)< & (b,b)<"));
  CHECK(guarded("(a,a)< & b | pump(a,b,(b,b)<)"));
  CHECK_FALSE(guarded("(a,a)< | b"));
  CHECK_FALSE(guarded("b & (a,a)<"));
}

TEST_CASE("expressions: a guard goes to the front") {
  const Expression e =
      with_guard(Expression::query({U"a", U""}), read_expression("a* & ~b", Lexicon()));
  CHECK(to_text(e, Lexicon()) == "(a,ε)◁ ∩ a* ∩ ¬b");
}

}  // namespace exreg
