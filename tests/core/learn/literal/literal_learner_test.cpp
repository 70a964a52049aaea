#include "core/learn/literal/literal_learner.h"

#include <algorithm>

#include "core/grammar/generate.h"
#include "core/support/error.h"
#include "tests/core/grammar/grammars.h"
#include "tests/core/learn/literal/run.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

constexpr LiteralEngine kAlgorithm1 = LiteralEngine::kAlgorithm1;
constexpr WordView kAnBn = U"S:ab|aSb";
constexpr WordView kExample1 = U"S:A|B A:ab|aAb B:abb|aBbb|Bb";

void show_first(LiteralRun& run, WordView target, std::size_t count) {
  for (const Word& t : enumerate(compact_grammar(target), count, 100, run.free_work)) {
    run.learner.observe(t);
  }
}

void check_converged(LiteralRun& run, WordView target, std::size_t most_productions) {
  for (const Word& x : words_up_to(U"ab", 8))
    REQUIRE(run.learner.derives(x) == run.target.derives(x));
  const Grammar& readable = run.last().hypothesis->grammar;
  CHECK(enumerate(readable, 500, 60, run.free_work) ==
        enumerate(compact_grammar(target), 500, 60, run.free_work));
  CHECK(readable.productions.size() <= most_productions);
}

bool same(const Candidate& x, const Candidate& y) {
  return x.head.meaning == y.head.meaning && x.strings == y.strings && x.status == y.status &&
         std::ranges::equal(x.nonterminals, y.nonterminals, {}, &Label::meaning, &Label::meaning);
}

}  // namespace

TEST_CASE("Algorithm 1 has the known counts on ab and aabb") {
  const auto counts = [](std::size_t k) {
    LiteralRun run(compact_grammar(kAnBn), {.k = k, .r = 1}, kAlgorithm1);
    show_first(run, kAnBn, 2);
    std::string text;
    for (const Step& step : run.learner.history()) {
      const auto [nonterminals, candidates, valid] = step.counts.value();
      text +=
          (step.rebuilt ? "rebuilt " : ", kept ") + nonterminals + " " + candidates + " " + valid;
    }
    return text;
  };
  CHECK(counts(1) == "rebuilt 6 312 54, kept 6 312 52");
  CHECK(counts(3) == "rebuilt 102 83640 38599, kept 102 83640 38483");
}

TEST_CASE("Algorithm 1 converges on Example 1 with Boolean expressions") {
  LiteralRun run(compact_grammar(kExample1), {ExpressionClass::kBoolean, 4, 1}, kAlgorithm1);
  show_first(run, kExample1, 26);
  check_converged(run, kExample1, 7);

  const CandidatePage far = run.learner.candidates(
      25, {.status = CandidateStatus::kRefuted, .offset = 5'000'000'000, .limit = 3},
      run.inspector);
  REQUIRE(far.candidates.size() == 3);
  CHECK(far.candidates[2].witness.has_value());
}

TEST_CASE("the talk's learners converge on textbook languages with their default bounds") {
  for (const LiteralEngine engine : {LiteralEngine::kDual, LiteralEngine::kPrimal}) {
    for (const WordView target : {kAnBn, WordView(U"S:_|aSbS"), WordView(U"S:_|a|b|aSa|bSb")}) {
      CAPTURE(engine);
      CAPTURE(Word(target));
      LiteralRun run(compact_grammar(target), default_bounds(engine), engine);
      show_first(run, target, 9);
      check_converged(run, target, 6);
    }
  }
}

TEST_CASE("pages at any offset are slices of the whole list, under every filter") {
  for (const LiteralEngine engine : {kAlgorithm1, LiteralEngine::kDual}) {
    LiteralRun run(compact_grammar(kAnBn), {ExpressionClass::kIntersection, 1, 2}, engine);
    show_first(run, kAnBn, 3);
    const auto list = [&](const CandidateFilter& filter) {
      return run.learner.candidates(1, filter, run.inspector);
    };
    for (const std::optional<Nonterminal> head : {std::optional<Nonterminal>(), {0}}) {
      const CandidatePage all = list({.head = head, .limit = 100'000});
      REQUIRE(all.total == std::to_string(all.candidates.size()));
      for (const Candidate& c : all.candidates) REQUIRE((!head || c.head.name == "S"));
      std::size_t begin = 0;
      for (const CandidateStatus status :
           {CandidateStatus::kKept, CandidateStatus::kValid, CandidateStatus::kRefuted}) {
        const std::size_t count = std::stoul(list({head, status}).total);
        for (std::size_t offset = 0; offset <= count; offset += 1 + (count / 50)) {
          const auto expected = std::span(all.candidates).subspan(begin, count).subspan(offset);
          REQUIRE(std::ranges::equal(list({head, status, offset, 3}).candidates,
                                     expected.first(std::min<std::size_t>(3, count - offset)),
                                     same));
        }
        begin += count;
      }
      CHECK(begin == all.candidates.size());
    }
  }
}

TEST_CASE("a page of valid productions steps over the kept ones inside a cell") {
  LiteralRun run(compact_grammar(kAnBn), {ExpressionClass::kIntersection, 3, 1}, kAlgorithm1);
  show_first(run, kAnBn, 2);
  const auto list = [&](std::uint64_t offset, std::size_t limit) {
    return run.learner.candidates(1, {0, CandidateStatus::kValid, offset, limit}, run.inspector);
  };
  const std::vector<Candidate> all = list(0, 100'000).candidates;
  REQUIRE(all.size() > 100);
  for (std::size_t i = 0; i < all.size(); ++i) REQUIRE(same(list(i, 1).candidates.at(0), all[i]));
}

TEST_CASE("looking at a run does not change it") {
  LiteralRun watched(compact_grammar(kExample1), {.k = 3, .r = 1}, kAlgorithm1);
  LiteralRun alone(compact_grammar(kExample1), {.k = 3, .r = 1}, kAlgorithm1);
  for (const Word& t : enumerate(compact_grammar(kExample1), 8, 100, alone.free_work)) {
    watched.learner.observe(t);
    alone.learner.observe(t);
    for (const Word& x : words_up_to(U"ab", 6)) watched.learner.derives(x);
    watched.learner.candidates(0, {.status = CandidateStatus::kRefuted}, watched.inspector);
    CHECK(watched.work.spent() == alone.work.spent());
    CHECK(watched.last().queries == alone.last().queries);
  }
}

TEST_CASE("a step that is too large is declined with its exact count, and loses nothing") {
  LiteralRun run(compact_grammar(U"S:_|aS|bS"), {.k = 15, .r = 2}, kAlgorithm1);
  FragmentCounter counter;
  counter.add(U"ab", run.free_work);
  const std::string count =
      algorithm_1_size(counter, 2, {.k = 15, .r = 2}, run.free_work).candidates().decimal();
  std::string message;
  try {
    run.learner.observe(U"ab");
  } catch (const StepTooLarge& error) {
    message = error.what();
  }
  std::erase(message, ',');
  CHECK(message.find(count + " candidate productions") != std::string::npos);
  CHECK(message.find("guided engine") != std::string::npos);
  CHECK(run.oracle.queries() == 0);
  CHECK(run.learner.history().empty());

  LiteralRun small(compact_grammar(kAnBn), {.k = 1, .r = 1}, kAlgorithm1);
  small.learner.observe(U"ab");
  CHECK_THROWS_AS(small.learner.observe(repeat(U"a", 900) + repeat(U"b", 900)), StepTooLarge);
  small.learner.observe(U"aabb");
  CHECK(small.last().counts.value().valid == "52");
}

TEST_CASE("a step that runs out of work leaves the finished ones to be inspected") {
  LiteralRun run(compact_grammar(kExample1), {.k = 4, .r = 1}, kAlgorithm1, 1'000'000);
  CHECK_THROWS_AS(show_first(run, kExample1, 100), OutOfWork);
  REQUIRE_FALSE(run.learner.history().empty());
  const std::size_t step = run.learner.history().size() - 1;
  CHECK(run.learner.candidates(step, {}, run.inspector).total ==
        run.last().counts.value().candidates);
}

TEST_CASE("Algorithm 1 refuses the class that is not the paper's") {
  CHECK_THROWS_AS(LiteralRun({}, {.expression_class = ExpressionClass::kPump}, kAlgorithm1),
                  InputError);
}

}  // namespace exreg
