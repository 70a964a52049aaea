#include "core/learn/guided/guided_learner.h"

#include <algorithm>

#include "core/grammar/analysis.h"
#include "core/grammar/generate.h"
#include "core/words/fragments.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

struct Lesson {
  explicit Lesson(const Grammar& grammar, const Bounds& bounds = {})
      : target(grammar),
        oracle([this](WordView x) { return target.derives(x); }, work),
        inspector([this](WordView x) { return target.derives(x); }, work),
        learner(oracle, alphabet_of(grammar), bounds) {}

  [[nodiscard]] const Hypothesis& hypothesis() const {
    return *learner.history().back().hypothesis;
  }
  [[nodiscard]] std::vector<Word> examples() const {
    std::vector<Word> all;
    for (const Step& step : learner.history()) all.push_back(step.example);
    return all;
  }

  Work work;
  Recogniser target;
  Oracle oracle;
  Oracle inspector;
  GuidedLearner learner;
};

std::vector<Word> first_sentences(const Grammar& grammar, std::size_t count) {
  Work work;
  return enumerate(grammar, count, 14, work);
}

bool is_built_from(const Expression& e, std::span<const Word> examples) {
  const auto shows = [&](const Word& t) { return e.context.occurs_in(t); };
  return (e.op != Operator::kQuery || std::ranges::any_of(examples, shows)) &&
         std::ranges::all_of(e.operands, [&](const Expression& operand) {
           return is_built_from(operand, examples);
         });
}

void check_invariant(Lesson& lesson, const Bounds& bounds) {
  const auto& [grammar, meanings, is_partial] = lesson.hypothesis();
  const std::vector<Word> examples = lesson.examples();
  CHECK(std::get<Expression>(meanings[grammar.start]) == Expression());

  Denotations denotations(lesson.inspector);
  std::vector<SetId> sets;
  for (const Meaning& meaning : meanings) {
    const auto& e = std::get<Expression>(meaning);
    CHECK(is_guarded(e));
    CHECK(is_in_class(e, bounds.expression_class));
    CHECK(size(e) <= bounds.k);
    CHECK(is_built_from(e, examples));
    sets.push_back(denotations.intern(e));
  }
  const std::vector<WordSet> derived = plain_languages(grammar, 3);
  for (std::size_t i = 0; i < sets.size(); ++i) {
    if (!derived[i].empty()) CHECK(denotations.contains(sets[i], *derived[i].begin()));
  }
  for (const Production& production : grammar.productions)
    CHECK(production.nonterminals.size() <= bounds.r);
  Recogniser recogniser(grammar);
  for (const Word& t : examples) CHECK((lesson.target.derives(t) && recogniser.derives(t)));
}

}  // namespace

TEST_CASE("the guided engine keeps its invariant at every step, in every class") {
  Random random(11);
  for (std::size_t round = 0; round < 60; ++round) {
    CAPTURE(round);
    const Grammar grammar =
        random_grammar(random, {.nonterminals = 3, .letters = round % 3 == 0 ? U"abcde" : U"ab"});
    const Bounds bounds{static_cast<ExpressionClass>(round % 5), round % 4 == 0 ? 3U : 20U,
                        1 + round % 7 % 3};
    Lesson lesson(grammar, bounds);
    for (const Word& example : first_sentences(grammar, 9)) {
      const bool was_derived = lesson.learner.derives(example);
      const std::size_t step = lesson.learner.history().size();
      lesson.learner.observe(example);
      CHECK(lesson.learner.history()[step].example == example);
      CHECK(lesson.learner.history()[step].underivable.has_value() == !was_derived);
      check_invariant(lesson, bounds);
    }
  }
}

TEST_CASE("the guided engine identifies languages that need sets besides L") {
  for (const WordView text :
       {U"S:A|B A:ab|aAb B:abb|aBbb|Bb", U"S:AB A:_|aAb B:_|bBc", U"S:A|B A:_|aaaA B:_|aaaaaB",
        U"S:A|B A:Za|AA|AZ B:Zb|BB|BZ Z:_|aZbZ|bZaZ"}) {
    const Grammar grammar = compact_grammar(text);
    Lesson lesson(grammar);
    for (const Word& example : first_sentences(grammar, 30)) lesson.learner.observe(example);
    CHECK(first_sentences(lesson.hypothesis().grammar, 1000) == first_sentences(grammar, 1000));
  }
}

TEST_CASE("an expression does not let in a long stray from just past the language's edge") {
  const Grammar grammar = compact_grammar(U"S:A|B A:ab|aAb|aA B:abbb|abbbb|aBbbb|aBbbbb");
  Lesson lesson(grammar);
  for (const Word& example : first_sentences(grammar, 60)) lesson.learner.observe(example);
  std::vector<Expression> names;
  for (const Meaning& meaning : lesson.hypothesis().meanings)
    names.push_back(std::get<Expression>(meaning));
  std::vector<Word> edge;
  for (std::size_t m = 1; m <= 10; ++m) {
    for (std::size_t n = 4 * m; n <= 4 * m + 2; ++n)
      edge.push_back(repeat(U"a", m) + repeat(U"b", n));
  }
  Denotations denotations(lesson.inspector);
  CHECK_FALSE(Audit(lesson.hypothesis().grammar, names, denotations).on_members(edge, edge.size()));
}

TEST_CASE("a production with r nonterminals is found when r allows it") {
  const Grammar grammar = compact_grammar(U"S:x|(S,S;S.S)");
  Lesson lesson(grammar, {.r = 4});
  Work work;
  for (const Word& example : enumerate(grammar, 12, 40, work)) lesson.learner.observe(example);
  CHECK(enumerate(lesson.hypothesis().grammar, 200, 40, work) == enumerate(grammar, 200, 40, work));
}

TEST_CASE("one long example over a wide alphabet is enough for a recursive grammar") {
  const Grammar grammar = compact_grammar(U"S:W|[L] L:S|L,S W:C|WC C:p|q|r|s|t|u|v|w");
  Lesson lesson(grammar);
  lesson.learner.observe(repeat(U"[pq,[r],", 30) + U"stuvw" + repeat(U"]", 30));
  check_invariant(lesson, {});
  CHECK(first_sentences(lesson.hypothesis().grammar, 2000) == first_sentences(grammar, 2000));
}

TEST_CASE("an example that cannot be shortened is derived all the same") {
  const Word only = repeat(U"abb", 100);
  Lesson lesson({.names = {"S"}, .productions = {{.strings = {only}}}});
  lesson.learner.observe(only);
  CHECK(lesson.hypothesis().grammar.productions == std::vector<Production>{{.strings = {only}}});
}

TEST_CASE("a class that lacks the language reports the set that it could not name") {
  const Grammar grammar = compact_grammar(U"S:A|B A:ab|aAb B:abb|aBbb|Bb");
  Lesson lesson(grammar, {.expression_class = ExpressionClass::kIntersection});
  for (const Word& example : first_sentences(grammar, 5)) lesson.learner.observe(example);
  CHECK(lesson.learner.obstacle().unnamed.has_value());
}

TEST_CASE(
    "every witness that a step lists refutes its candidate, and listing asks the learner's oracle "
    "nothing") {
  const Grammar grammar = compact_grammar(U"S:A|B A:ab|aAb B:abb|aBbb|Bb");
  Lesson lesson(grammar);
  for (const Word& example : first_sentences(grammar, 12)) lesson.learner.observe(example);
  const std::size_t queries = lesson.oracle.queries();
  Denotations denotations(lesson.inspector);
  const auto holds = [&](const Label& label, WordView x) {
    return denotations.contains(denotations.intern(std::get<Expression>(label.meaning)), x);
  };
  std::size_t refuted = 0;
  for (std::size_t step = 0; step < lesson.learner.history().size(); ++step) {
    const CandidateFilter filter{.status = CandidateStatus::kRefuted, .limit = 1000};
    for (const Candidate& candidate :
         lesson.learner.candidates(step, filter, lesson.inspector).candidates) {
      const Witness witness = candidate.witness.value_or(Witness());
      CHECK(fill(candidate.strings, witness.parts) == witness.whole);
      CHECK_FALSE(holds(candidate.head, witness.whole));
      CHECK(std::ranges::equal(candidate.nonterminals, witness.parts, holds));
      CHECK(candidate.fell_at <= step);
      ++refuted;
    }
  }
  CHECK(refuted > 0);
  CHECK(lesson.oracle.queries() == queries);
}

}  // namespace exreg
