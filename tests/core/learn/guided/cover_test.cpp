#include <algorithm>

#include "core/grammar/recogniser.h"
#include "core/learn/guided/sample.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("a cover derives X ∩ E for each of its sets, whatever the language") {
  Random random(5);
  const std::vector<Word> words = words_up_to(U"ab", 4);
  for (int round = 0; round < 40; ++round) {
    Recogniser target(random_grammar(random));
    Work work;
    Oracle oracle([&](WordView x) { return target.derives(x); }, work);
    Denotations denotations(oracle);
    Table table(WorkingSets(denotations), 2);
    for (const Word& x : words) table.sets.add_to_sample(x);
    const Context context{words[random.below(7)], U"b"};
    const Expression quotient = Expression::query(context);
    const Expression kernel = Expression::unary(Operator::kPump, Expression(), context);

    const Cover cover =
        table.search.cover({table.sets.target(), table.sets.add(quotient), table.sets.add(kernel)});
    const std::vector<WordSet> derived = plain_languages(grammar_of(cover, table.rules), 4);
    for (std::size_t i = 0; i < cover.sets.size(); ++i) {
      WordSet members(words.begin(), words.end());
      std::erase_if(members,
                    [&](const Word& x) { return !denotations.contains(cover.sets[i], x); });
      CHECK(derived[i] == members);
    }
  }
}

TEST_CASE("a kernel of a kernel is tried only while its strings stay short") {
  Work work;
  Oracle oracle([](WordView) { return true; }, work);
  Denotations denotations(oracle);
  WorkingSets sets(denotations);
  const Expression kernel = Expression::unary(Operator::kPump, Expression(), {U"ab", U"b"});
  const Expression nested = Expression::unary(Operator::kPump, kernel, {U"ab", U"a"});
  sets.add_to_sample(repeat(U"a", 8));
  CHECK(sets.is_affordable(nested));
  sets.add_to_sample(repeat(U"a", 30));
  CHECK(sets.is_affordable(kernel));
  CHECK_FALSE(sets.is_affordable(nested));
}

TEST_CASE("every span of every word of E has the number of its spelling") {
  Universe universe;
  for (const WordView t : {U"abaab", U"bab", U"aabb"}) universe.add_substrings_of(t);
  CHECK(universe.size() == 16);
  for (const WordId word : universe.in_shortlex_order()) {
    const WordView x = universe[word];
    for (std::size_t begin = 0; begin <= x.size(); ++begin) {
      const WordId prefix = universe.span(word, 0, begin);
      const WordId suffix = universe.span(word, begin, x.size());
      CHECK(std::ranges::count(universe.beginning_with(prefix), Universe::Cut{word, suffix}) == 1);
      CHECK(std::ranges::count(universe.ending_with(suffix), Universe::Cut{word, prefix}) == 1);
      for (std::size_t end = begin; end <= x.size(); ++end) {
        CHECK(Word(universe[universe.span(word, begin, end)]) ==
              Word(x.substr(begin, end - begin)));
      }
    }
  }
}

}  // namespace exreg
