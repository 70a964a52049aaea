#include "core/learn/literal/counts.h"

#include "tests/core/grammar/grammars.h"
#include "tests/core/learn/literal/plain_expressions.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

FragmentCounter counter_of(const std::vector<Word>& examples) {
  Work work;
  FragmentCounter counter;
  for (const Word& example : examples) counter.add(example, work);
  return counter;
}

}  // namespace

TEST_CASE("contexts and tuples are counted as if they were listed") {
  Work work;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Word letters = seed % 2 == 0 ? Word(U"ab") : Word(U"\0abc", 4);
    FragmentCounter counter;
    for (std::vector<Word> examples; examples.size() < 5;) {
      Word& example = examples.emplace_back();
      for (std::size_t left = random.below(7); left > 0; --left) example += random.pick(letters);
      counter.add(example, work);
      REQUIRE(counter.contexts() == contexts(examples).size());
      for (std::size_t n = 1; n <= 4; ++n) {
        REQUIRE(counter.tuples(n, work).saturated() == substring_tuples(examples, n).size());
      }
    }
  }
}

TEST_CASE("tuples of a long example are counted past 64 bits") {
  // Six runs of a, of total length at most 300 in a³⁰⁰: C(306, 6). Twelve: C(312, 12).
  Work work;
  FragmentCounter counter = counter_of({repeat(U"a", 300)});
  CHECK(counter.tuples(6, work).decimal() == "1085371516236");
  CHECK(counter.tuples(12, work).decimal() == "1433831775585460239716");
}

TEST_CASE("expressions of each class are counted as if they were listed") {
  Work work;
  const std::vector<Word> examples{U"a"};
  FragmentCounter counter = counter_of(examples);
  for (const auto& [expression_class, k] :
       {std::pair(ExpressionClass::kIntersection, 7), std::pair(ExpressionClass::kBoolean, 6),
        std::pair(ExpressionClass::kStarFree, 5), std::pair(ExpressionClass::kExreg, 5),
        std::pair(ExpressionClass::kPump, 4)}) {
    const Bounds bounds{.expression_class = expression_class, .k = static_cast<std::size_t>(k)};
    CHECK(count_expressions(counter, 2, bounds, work).saturated() ==
          plain_nonterminals(examples, {U'a', U'b'}, expression_class, k).size());
  }
}

TEST_CASE("Algorithm 1 on Theorem 8's language is too large to list") {
  std::vector<Word> examples = words_up_to(U"ab", 3);
  std::erase_if(examples,
                [](const Word& x) { return 2 * std::ranges::count(x, U'a') == std::ssize(x); });
  REQUIRE(examples.size() == 12);
  Work work;
  FragmentCounter counter = counter_of(examples);
  const GrammarSize at_5 = algorithm_1_size(counter, 2, {.k = 5, .r = 2}, work);
  CHECK(at_5.nonterminals.decimal() == "1188250");
  const auto leading = [](const Natural& x) {
    return x.decimal().substr(0, 3) + "e" + std::to_string(x.decimal().size() - 3);
  };
  CHECK(leading(at_5.candidates()) == "186e18");
  CHECK(leading(algorithm_1_size(counter, 2, {.k = 15, .r = 2}, work).candidates()) == "905e57");
}

}  // namespace exreg
