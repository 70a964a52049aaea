#include "core/expression/guards.h"

#include "core/expression/print.h"
#include "core/expression/read.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

std::string guards_of(std::string_view text) {
  const Expression e = read_expression(text, Lexicon());
  std::string all;
  for (const Expression* guard : guards(e)) all += to_text(*guard, Lexicon());
  return all;
}

}  // namespace

TEST_CASE("expressions: guards stand left of ∩ and on both sides of ∪") {
  CHECK(guards_of("(a,a)< & (b,b)<") == "(a,a)◁");
  CHECK(guards_of("(a,a)< & b | pump(a,b,(b,b)<)") == "(a,a)◁(b,b)◁");
  CHECK(guards_of("(a,a)< | b").empty());
  CHECK(guards_of("b & (a,a)<").empty());
}

TEST_CASE("expressions: a guard goes to the front") {
  const Expression e = with_guard({U"a", U""}, read_expression("a* & ~b", Lexicon()));
  CHECK(to_text(e, Lexicon()) == "(a,ε)◁ ∩ a* ∩ ¬b");
}

}  // namespace exreg
