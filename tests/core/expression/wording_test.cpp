#include "core/expression/wording.h"

#include "core/expression/read.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

std::string words(std::string_view text) {
  return in_words(read_expression(text, Lexicon()), Lexicon()).substr(sizeof "x such that");
}

}  // namespace

TEST_CASE("expressions in words") {
  CHECK(in_words(Expression(), Lexicon()) == "x such that x is in L");
  CHECK(words("(,)< & ~(a,bb)<") == "x is in L and a·x·bb is not in L");
  CHECK(words("~((a,)< & (ab | ε))") == "a·x is not in L or (x is not ab and x is not empty)");
  CHECK(words("~(~(,)< b ~∅)") == "x cannot be split as y·b·z so that y is not in L");
  CHECK(words("(~(,b)<)*") ==
        "x can be cut into zero or more pieces y so that each time y·b is not in L");
  CHECK(words("(aa)* a") == "x can be split as y·a so that y is a run of zero or more aa");
  CHECK(words("pump(a,bb,(,b)<)") == "for every n ≤ |x| + 1, aⁿ·x·(bb)ⁿ·b is in L");
  CHECK(words("~pump(a,,quotient(,b,(,)<))") == "for some n ≤ |x| + 1, aⁿ·x·b is not in L");
  CHECK(words("(x,)<") == "“x”·x is in L");
}

}  // namespace exreg
