#include "core/learn/guided/namer.h"

#include "core/grammar/recogniser.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("a context that grew by pumping is shortened on both sides at once") {
  Recogniser target(compact_grammar(U"S:ab|aSb"));
  Work work;
  Oracle oracle([&](WordView x) { return target.derives(x); }, work);
  Denotations denotations(oracle);
  const Expression set = Expression::query({U"aaaaaaaaab", U"bbbbbbb"});
  const auto name = Namer({}).name(set, words_up_to(U"ab", 5), {}, {}, denotations);
  CHECK(name == Expression::query({U"aaab", U"b"}));
}

TEST_CASE("an atom that no example shows gets a sentence, or is refused") {
  Recogniser target(compact_grammar(U"S:ab|aSb"));
  Work work;
  Oracle oracle([&](WordView x) { return target.derives(x); }, work);
  const std::vector<Word> examples{U"ab"};
  const auto sentences = [&](const Context& context) {
    return sentences_for(Expression::query(context), words_up_to(U"ab", 2), examples, oracle);
  };
  CHECK(sentences({U"a", U"b"}) == std::vector<Word>());
  CHECK(sentences({U"aa", U"b"}) == std::vector<Word>{U"aabb"});
  CHECK_FALSE(sentences({U"b", U""}));
}

}  // namespace exreg
