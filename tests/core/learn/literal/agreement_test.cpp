// The literal learners against the plain ones, step by step.

#include "core/grammar/generate.h"
#include "core/learn/literal/family.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/learn/literal/plain_learner.h"
#include "tests/core/learn/literal/run.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

constexpr std::size_t kAll = 1'000'000;

class Comparison {
 public:
  Comparison(const Grammar& target, Bounds bounds, LiteralEngine engine)
      : run_(target, bounds, engine),
        plain_(run_.inspector, {U'a', U'b'}, bounds, engine),
        has_new_start_(engine != LiteralEngine::kAlgorithm1) {}

  // Stops when the plain learner would have too many candidates. Returns how many steps rebuilt
  // for an older example.
  int follow(const std::vector<Word>& examples, std::uint64_t most_candidates) {
    int lost = 0;
    for (const Word& example : examples) {
      CAPTURE(example);
      run_.learner.observe(example);
      if (std::stod(run_.last().counts.value().candidates) > static_cast<double>(most_candidates)) {
        break;
      }
      const bool was_derived = plain_.derives(example);
      REQUIRE(plain_.observe(example) == run_.last().rebuilt);
      if (was_derived && run_.last().rebuilt) ++lost;
      compare_grammars();
      compare_readable_part();
      pages_.push_back(everything(pages_.size()));
      compare_candidates(pages_.back());
    }
    // Earlier steps are listed from tables that are built again.
    for (std::size_t step = 0; step < pages_.size(); ++step) {
      REQUIRE((statuses(everything(step)) == statuses(pages_[step])));
    }
    return lost;
  }

  [[nodiscard]] std::size_t steps() const { return pages_.size(); }

 private:
  CandidatePage everything(std::size_t step) {
    return run_.learner.candidates(step, {.limit = kAll}, run_.inspector);
  }

  // How many are kept, valid, and refuted at each step.
  static std::map<std::pair<CandidateStatus, std::size_t>, int> statuses(
      const CandidatePage& page) {
    std::map<std::pair<CandidateStatus, std::size_t>, int> counts;
    for (const Candidate& c : page.candidates) ++counts[{c.status, c.fell_at}];
    return counts;
  }

  Nonterminal number(const Meaning& meaning) {
    const auto found = std::ranges::find(plain_.nonterminals, meaning);
    if (found == plain_.nonterminals.end()) FAIL("not a nonterminal of the plain learner");
    return found - plain_.nonterminals.begin();
  }

  void compare_grammars() {
    const Counts counts = run_.last().counts.value();
    REQUIRE(counts.nonterminals == std::to_string(plain_.nonterminals.size()));
    REQUIRE(counts.candidates == std::to_string(plain_.valid.size() + plain_.refuted.size()));
    REQUIRE(counts.valid == std::to_string(plain_.valid.size()));
    for (const Word& x : words_up_to(U"ab", 4))
      REQUIRE(run_.learner.derives(x) == plain_.derives(x));
  }

  void compare_readable_part() {
    const Hypothesis& part = *run_.last().hypothesis;
    for (Production production : part.grammar.productions) {
      for (Nonterminal& b : production.nonterminals) b = number(part.meanings[b]);
      if (has_new_start_ && production.head == part.grammar.start) {
        REQUIRE(plain_.initials.contains(production.nonterminals.at(0)));
      } else {
        production.head = number(part.meanings[production.head]);
        REQUIRE(plain_.valid.contains(production));
      }
    }
    Recogniser readable(part.grammar);
    for (const Word& t : plain_.examples) REQUIRE(readable.derives(t) == plain_.derives(t));
    for (const Candidate& fallen : run_.last().fallen) REQUIRE(fallen.witness.has_value());
  }

  void compare_candidates(const CandidatePage& page) {
    REQUIRE(page.total == std::to_string(page.candidates.size()));
    std::set<Production> valid;
    std::map<Production, std::size_t> refuted;
    for (const Candidate& candidate : page.candidates) {
      Production production{.head = number(candidate.head.meaning), .strings = candidate.strings};
      for (const Label& b : candidate.nonterminals)
        production.nonterminals.push_back(number(b.meaning));
      if (candidate.status != CandidateStatus::kRefuted) {
        valid.insert(production);
      } else if (candidate.witness && refutes(*candidate.witness, production)) {
        refuted.emplace(production, candidate.fell_at);
      }
    }
    REQUIRE((valid == plain_.valid));
    REQUIRE((refuted == plain_.refuted));
  }

  bool refutes(const Witness& witness, const Production& production) {
    for (std::size_t i = 0; i < production.nonterminals.size(); ++i) {
      if (std::ranges::count(plain_.pool(production.nonterminals[i]), witness.parts.at(i)) == 0) {
        return false;
      }
    }
    if (witness.context && run_.target.derives(witness.context->around(witness.whole)))
      return false;
    return witness.whole == fill(production.strings, witness.parts) &&
           !plain_.admits(production.head, witness.whole);
  }

  LiteralRun run_;
  PlainLearner plain_;
  bool has_new_start_;
  std::vector<CandidatePage> pages_;
};

void compare_on_random_targets(LiteralEngine engine, Bounds bounds, std::uint64_t targets) {
  Work work;
  std::size_t steps = 0;
  for (std::uint64_t seed = 0; seed < targets; ++seed) {
    CAPTURE(seed);
    Random random(seed + (100 * bounds.k) + (1000 * bounds.r));
    const Grammar target = random_grammar(random, {.nonterminals = 3, .symbols = 3});
    std::vector<Word> examples = enumerate(target, 6, 5, work);
    if (examples.empty()) continue;
    // A presentation may come in any order, and repeat itself.
    examples.push_back(Word(random.pick(examples)));
    std::swap(examples[examples.size() / 2], examples[random.below(examples.size())]);
    Comparison comparison(target, bounds, engine);
    comparison.follow(examples, 4000);
    steps += comparison.steps();
  }
  CHECK(steps > targets / 2);
}

}  // namespace

TEST_CASE("Algorithm 1 agrees with the plain one on random targets") {
  const auto compare = [](ExpressionClass expression_class, std::size_t k, std::size_t r) {
    compare_on_random_targets(LiteralEngine::kAlgorithm1, {expression_class, k, r}, 25);
  };
  compare(ExpressionClass::kIntersection, 1, 1);
  compare(ExpressionClass::kIntersection, 1, 2);
  compare(ExpressionClass::kIntersection, 1, 3);
  compare(ExpressionClass::kBoolean, 4, 1);
  compare(ExpressionClass::kStarFree, 3, 1);
  compare(ExpressionClass::kExreg, 4, 1);
}

TEST_CASE("the talk's learners agree with the plain ones on random targets") {
  for (const LiteralEngine engine : {LiteralEngine::kDual, LiteralEngine::kPrimal}) {
    CAPTURE(engine);
    compare_on_random_targets(engine, {.k = 1, .r = 1}, 40);
    compare_on_random_targets(engine, {.k = 2, .r = 1}, 20);
    compare_on_random_targets(engine, {.k = 1, .r = 2}, 20);
    compare_on_random_targets(engine, {.k = 3, .r = 1}, 20);
  }
}

TEST_CASE("each learner rebuilds when pruning has lost an older example") {
  const auto losses = [](LiteralEngine engine, WordView target, const std::vector<Word>& examples) {
    return Comparison(compact_grammar(target), {.k = 1, .r = 1}, engine).follow(examples, 30'000);
  };
  for (const LiteralEngine engine : {LiteralEngine::kAlgorithm1, LiteralEngine::kDual}) {
    CHECK(losses(engine, U"S:ba|Ab A:a|S|SSB B:_|aB", {U"ab", U"ba", U"abb", U"bab"}) == 1);
  }
  CHECK(losses(LiteralEngine::kPrimal, U"S:AB A:_|b B:ab|SbA", {U"ab", U"abb", U"bab", U"abbb"}) ==
        1);
}

TEST_CASE("a family of expressions with stars and concatenations evaluates as each does alone") {
  LiteralRun run(compact_grammar(U"S:a|aSb|SbS"), {}, LiteralEngine::kAlgorithm1);
  const std::vector<Word> examples{U"a"};
  const auto family = expression_family(examples, {U'a', U'b'}, {.k = 6});
  REQUIRE(family->size() ==
          plain_nonterminals(examples, {U'a', U'b'}, ExpressionClass::kExreg, 6).size());
  Denotations sets(run.oracle);
  std::vector<SetId> ids;
  for (Nonterminal b = 0; b < family->size(); ++b) {
    ids.push_back(sets.intern(std::get<Expression>(family->meaning(b))));
  }
  CHECK(std::set(ids.begin(), ids.end()).size() == ids.size());
  std::vector<Word> words = words_up_to(U"ab", 4);
  std::ranges::reverse(words);
  for (const Word& x : words) {
    BitVector expected;
    for (const SetId id : ids) expected.push_back(sets.contains(id, x));
    const SetTable::Id heads = family->pools_with(x, run.oracle);
    REQUIRE((family->sets()[heads] == expected));
  }
}

}  // namespace exreg
