#include "core/grammar/recogniser.h"

#include "core/grammar/generate.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

// For each nonterminal and start, where its spans end: a table filled by iteration.
bool plainly_derives(const Grammar& grammar, WordView x) {
  using Ends = std::set<std::size_t>;
  std::vector ends(grammar.names.size(), std::vector<Ends>(x.size() + 1));
  const auto ends_of = [&](const Production& production, std::size_t begin) {
    Ends reached{begin};
    for (std::size_t i = 0; i < production.strings.size(); ++i) {
      Ends next;
      for (std::size_t at : reached) {
        if (!x.substr(at).starts_with(production.strings[i])) continue;
        at += production.strings[i].size();
        next.merge(i < production.nonterminals.size() ? Ends(ends[production.nonterminals[i]][at])
                                                      : Ends{at});
      }
      reached = next;
    }
    return reached;
  };
  for (std::size_t begin = x.size() + 1; begin-- > 0;) {
    for (bool grew = true; grew;) {
      grew = false;
      for (const Production& production : grammar.productions) {
        for (const std::size_t end : ends_of(production, begin)) {
          grew = ends[production.head][begin].insert(end).second || grew;
        }
      }
    }
  }
  return ends[grammar.start][0].contains(x.size());
}

}  // namespace

TEST_CASE("the recogniser agrees with the least pre-fixed point on all short strings") {
  std::vector<Word> words = words_up_to(U"ab", 6);
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Grammar grammar = random_grammar(random);
    const std::vector<WordSet> languages = plain_languages(grammar, 6);
    Recogniser recogniser(grammar);
    for (Nonterminal b = 0; b < languages.size(); ++b) {
      // The order decides which sets are kept from one string to the next.
      for (Word& x : words) std::swap(x, words[random.below(words.size())]);
      WordSet derived;
      for (const Word& x : words) {
        if (recogniser.derives(b, x)) derived.insert(x);
      }
      REQUIRE(derived == languages[b]);
    }
  }
}

TEST_CASE("the recogniser agrees with a plain table on strings that need several blocks") {
  Work work;
  std::size_t accepted = 0;
  std::size_t rejected = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Grammar grammar = random_grammar(random);
    Recogniser recogniser(grammar);
    const std::vector<Word> sentences = sample_sentences(grammar, 2, 150, random, work);
    if (sentences.empty() || sentences.back().empty()) continue;
    Word x = sentences.back();
    REQUIRE(recogniser.derives(x));
    x.erase(random.below(x.size()), 1);
    const bool expected = plainly_derives(grammar, x);
    REQUIRE(recogniser.derives(x) == expected);
    ++(expected ? accepted : rejected);
  }
  CHECK(accepted > 3);
  CHECK(rejected > 3);
}

TEST_CASE("the recogniser takes long strings under left, right and nested recursion") {
  const Word many = repeat(U"a", 50'000);
  for (const WordView text : {U"S:aS|_", U"S:Sa|_", U"S:Aa A:aB|_ B:A"}) {
    Recogniser recogniser(compact_grammar(text));
    CHECK(recogniser.derives(many));
    CHECK_FALSE(recogniser.derives(many + U"b"));
  }
  Recogniser dyck(compact_grammar(U"S:aSbS|_"));
  CHECK(dyck.derives(many + repeat(U"b", many.size())));
  CHECK_FALSE(dyck.derives(many + repeat(U"b", many.size() + 1)));
  CHECK(dyck.derives(repeat(U"ab", many.size())));
}

TEST_CASE("terminals that share a lookahead bit stay apart") {
  const Symbol twin = U'α' + 63;
  Recogniser recogniser(compact_grammar(U"S:αS|x"));
  CHECK(recogniser.derives(U"ααx"));
  CHECK_FALSE(recogniser.derives(Word{U'α', twin, U'x'}));
  CHECK_FALSE(recogniser.derives(Word{U'x', U'\0'}));
}

TEST_CASE("a grammar without nonterminals derives nothing") {
  CHECK_FALSE(Recogniser(Grammar()).derives(U""));
}

}  // namespace exreg
