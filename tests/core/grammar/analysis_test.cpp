#include "core/grammar/analysis.h"

#include <algorithm>

#include "core/grammar/recogniser.h"
#include "core/grammar/shortest.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("nullable, productive, reachable and useful nonterminals") {
  const Grammar grammar = compact_grammar(U"S:Aa|BC A:_|AA B:bB C:c D:A");
  CHECK(nullable(grammar) == std::vector{false, true, false, false, true});
  CHECK(productive(grammar) == std::vector{true, true, false, true, true});
  CHECK(reachable(grammar) == std::vector{true, true, true, true, false});
  CHECK(useful(grammar) == std::vector{true, true, false, false, false});
  CHECK(trim(grammar) == compact_grammar(U"S:Aa A:_|AA"));
  CHECK(alphabet_of(grammar) == Alphabet{U'a', U'b', U'c'});
  CHECK(trim(compact_grammar(U"S:aS")) == Grammar{.names = {"S"}});
}

TEST_CASE("cycles that add nothing leave a language finite") {
  CHECK(longest_length(compact_grammar(U"S:SE|AA|B A:ab|a E:EE|_ B:aB")) == 4);
  CHECK(longest_length(compact_grammar(U"S:aS")) == 0);
  CHECK_FALSE(longest_length(compact_grammar(U"S:SS|a")));
  CHECK_FALSE(longest_length(compact_grammar(U"S:A|_ A:B B:Sa")));
}

TEST_CASE("shortest yields, contexts and trimming agree with the least pre-fixed point") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Grammar grammar = random_grammar(random);
    const std::vector<WordSet> languages = plain_languages(grammar, 5);
    REQUIRE(plain_languages(trim(grammar), 5)[0] == languages[0]);
    const auto yields = shortest_yields(grammar, 5);
    const auto contexts = shortest_contexts(grammar, 4);
    for (Nonterminal b = 0; b < languages.size(); ++b) {
      REQUIRE(yields[b].has_value() == !languages[b].empty());
      if (languages[b].empty()) continue;
      REQUIRE(languages[b].contains(yields[b].value_or(U"?")));
      REQUIRE(yields[b].value_or(U"").size() == languages[b].begin()->size());

      Grammar marked = grammar;
      marked.productions.push_back({.head = b, .strings = {U"#"}});
      WordSet with_mark = plain_languages(marked, 5)[0];
      std::erase_if(with_mark, [](const Word& x) { return std::ranges::count(x, U'#') != 1; });
      if (const auto& context = contexts[b]) {
        REQUIRE(with_mark.contains(context->around(U"#")));
        REQUIRE(context->size() + 1 == with_mark.begin()->size());
      } else {
        REQUIRE(with_mark.empty());
      }
    }
  }
}

TEST_CASE("covering sentences put each production in each slot") {
  CHECK(covering_sentences(compact_grammar(U"S:AxA A:a|bb|cB B:cB"), 10) ==
        std::vector<Word>{U"axa", U"axbb", U"bbxa"});
}

TEST_CASE("astronomical yields are measured, not built") {
  Grammar doubling{.names = std::vector<std::string>(100)};
  for (Nonterminal b = 0; b < 99; ++b) {
    doubling.productions.push_back({b, std::vector<Word>(3), {b + 1, b + 1}});
  }
  doubling.productions.push_back({99, {U"a"}, {}});
  CHECK(ShortestYields(doubling).lengths[0] == kHugeLength);
  CHECK(shortest_yields(doubling, 1000)[96] == repeat(U"a", 8));
  CHECK(covering_sentences(doubling, 1000).empty());
}

}  // namespace exreg
