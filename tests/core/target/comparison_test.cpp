#include "core/target/comparison.h"

#include "core/target/grammar_target.h"
#include "core/target/read_target.h"
#include "core/words/all_words.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

Comparison compare_texts(std::string_view target, std::string_view answer) {
  Lexicon lexicon;
  const TargetReading first = read_target(target, lexicon);
  const TargetReading second = read_target(answer, lexicon);
  Work work;
  return compare(*first.target, *second.target, work);
}

Word pairs(std::size_t n) { return repeat(U"a", n) + repeat(U"b", n); }

}  // namespace

TEST_CASE("a comparison gives the shortest missing and surplus strings") {
  const Comparison comparison = compare_texts("S -> aSb | ε", "S -> aSb | ab | aab");
  CHECK(comparison.missing == U"");
  CHECK(comparison.surplus == U"aab");
}

TEST_CASE("an agreement says what was tested") {
  const Comparison comparison = compare_texts("S -> (S)S | ε", "S -> SS | (S) | ε");
  CHECK(comparison.agrees());
  CHECK(comparison.coverage.length >= 14U);
  CHECK(comparison.coverage.longer > 500);
  CHECK(in_words(Coverage{11, 2000, 80}) ==
        "all strings up to length 11 and 2,000 longer ones, of up to 80 symbols");
  CHECK(in_words(Coverage{.length = 3}) == "all strings up to length 3");
}

TEST_CASE("a comparison looks past the constants of both languages") {
  CHECK(compare_texts("{ a^n b^n | n != 300 }", "S -> aSb | ε").surplus == pairs(300));
  CHECK(compare_texts("S -> aSb | ε", "{ a^n b^n | n <= 300 }").missing == pairs(301));
  CHECK(compare_texts("{ w in {a,b}* | |w|_a != 77 }", "/(a|b)*/").surplus.has_value());
  const std::string doubling = "S -> A | ε, A -> BBBB | a, B -> CCCC, C -> DDDD, D -> aaaa";
  CHECK(compare_texts("/a?/", doubling).surplus == repeat(U"a", 256));
}

TEST_CASE("comparisons of random grammars match a test of all short strings") {
  Random random(5);
  const std::vector<Word> words = all_words({U'a', U'b'}, 1000);
  for (int round = 0; round < 40; ++round) {
    GrammarTarget target(random_grammar(random, {}));
    GrammarTarget answer(random_grammar(random, {}));
    Work work;
    const Comparison comparison = compare(target, answer, work);
    const auto check = [&](const std::optional<Word>& found, Target& has, Target& lacks) {
      const auto differs = [&](const Word& x) { return has.contains(x) && !lacks.contains(x); };
      const auto first = std::ranges::find_if(words, differs);
      if (first != words.end()) CHECK(found == *first);
      if (found) CHECK(differs(*found));
    };
    check(comparison.missing, target, answer);
    check(comparison.surplus, answer, target);
  }
}

TEST_CASE("an answer that can only be asked is tested on near misses too") {
  GrammarTarget target(compact_grammar(U"S:aSb|ab"));
  TestStrings strings(target);
  Work work;
  CHECK(compare_by_queries(strings, [&](WordView x) { return target.contains(x); }, work).agrees());
  const auto sloppy = [&](WordView x) {
    return target.contains(x) || (x.size() > 20 && target.contains(Word(x) + U"b"));
  };
  CHECK(compare_by_queries(strings, sloppy, work).surplus.has_value());
}

}  // namespace exreg
