#include "core/lab/run/run.h"

#include "core/lab/run/engines.h"
#include "core/lab/run/verdict.h"
#include "core/support/error.h"
#include "tests/core/lab/runs.h"

namespace exreg {
namespace {

constexpr std::string_view kDyck = "S -> (S)S | [S]S | ε";

std::vector<Word> given_examples(const Run& run) {
  std::vector<Word> examples;
  for (const Step& step : run.history()) {
    if (!step.found) examples.push_back(step.example);
  }
  return examples;
}

}  // namespace

TEST_CASE("every engine settles on aⁿbⁿ, and the run stops at that step") {
  for (const Engine engine : {Engine::kGuided, Engine::kLiteral, Engine::kDual, Engine::kPrimal}) {
    const auto run =
        finished_run("S -> aSb | ab", {.engine = engine, .bounds = default_bounds(engine)});
    const Verdict verdict = verdict_on(*run);
    CHECK(run->ending() == Ending::kSettled);
    CHECK(verdict.settled == true);
    CHECK_FALSE(verdict.reason);
    for (std::size_t i = *verdict.settled_since + 1; i < run->history().size(); ++i) {
      CHECK(run->history()[i].found);
    }
  }
}

TEST_CASE("the empty language is settled before any example") {
  const auto run = finished_run("S -> aS");
  CHECK(run->history().empty());
  CHECK(verdict_on(*run).settled == true);
}

TEST_CASE("own examples are all taken, in order") {
  const std::vector<Word> own = {U"aabb", U"ab", U"aaabbb", U"ab", U"aaaabbbb"};
  const auto run = finished_run("S -> aSb | ab", {.own_examples = own, .only_own_examples = true});
  CHECK(given_examples(*run) == own);
  CHECK(run->ending() == Ending::kOwnExamplesTaken);
  CHECK(verdict_on(*run).settled == true);
}

TEST_CASE("a run replayed up to any step goes on in the same way") {
  for (const Order order : {Order::kShortlex, Order::kRandom, Order::kHelpful}) {
    const auto run = finished_run(kDyck, {.order = order, .seed = 7});
    const std::vector<Word> examples = given_examples(*run);
    for (auto end = examples.begin(); end != examples.end(); ++end) {
      const auto again =
          finished_run(kDyck, {.order = order, .seed = 7, .own_examples = {examples.begin(), end}});
      CHECK(given_examples(*again) == examples);
      CHECK(again->queries() == run->queries());
    }
  }
}

TEST_CASE("a teacher gives each member once, in its order") {
  const Language language = language_in("/(a|b)*/");
  const auto lesson = [&](Order order, std::uint64_t seed) {
    Teacher teacher(*language.target, order, seed);
    WordTable known;
    for (int i = 0; i < 7; ++i) known.intern(*teacher.next(known, std::nullopt));
    return std::vector<Word>(known.begin(), known.end());
  };
  CHECK(lesson(Order::kShortlex, 1) ==
        std::vector<Word>{U"", U"a", U"b", U"aa", U"ab", U"ba", U"bb"});
  CHECK(lesson(Order::kRandom, 1).size() == 7);
  CHECK(lesson(Order::kRandom, 1) == lesson(Order::kRandom, 1));
  CHECK(lesson(Order::kRandom, 1) != lesson(Order::kRandom, 2));
  CHECK(Teacher(*language.target, Order::kHelpful, 1).next({}, U"bab") == U"bab");
}

TEST_CASE("each budget ends a run, which keeps its last hypothesis and names the budget") {
  const auto check = [](const Budget& budget, Ending ending, std::string_view start) {
    const auto run = finished_run("{ a^n b^n c^n }", {.budget = budget});
    const Verdict verdict = verdict_on(*run);
    CHECK(run->ending() == ending);
    CHECK(run->queries() <= budget.queries);
    CHECK(verdict.settled == false);
    CHECK(verdict.reason->starts_with(start));
    CHECK_FALSE(run->hypothesis().grammar.productions.empty());
  };
  check({.examples = 2}, Ending::kExampleBudget, "The run used up its budget of 2 examples.");
  check({.queries = 300}, Ending::kQueryBudget, "The run used up its budget of 300 queries.");
  check({.work = 1'000'000}, Ending::kWorkBudget, "The run used up its budget of work");
}

TEST_CASE("a helpful teacher is advised when a stable grammar lacks only a late string") {
  constexpr std::string_view kLate = "/(a|b)*|cccccccc/";
  const Budget budget{.examples = 30};
  const Verdict verdict = verdict_on(*finished_run(kLate, {.budget = budget}));
  REQUIRE(verdict.settled == false);
  CHECK(verdict.reason->ends_with(
      "does not derive cccccccc. A helpful teacher would give that string next."));
  CHECK(verdict.suggestion->order == Order::kHelpful);
  CHECK_FALSE(verdict.suggestion->expression_class);

  const auto advised = finished_run(kLate, {.order = Order::kHelpful, .budget = budget});
  CHECK(verdict_on(*advised).settled == true);
}

TEST_CASE("no teacher is advised while the grammar keeps changing, or for one's own examples") {
  const Verdict changing =
      verdict_on(*finished_run("{ a^n b^n c^n }", {.budget = {.examples = 6}}));
  CHECK(changing.suggestion->expression_class == ExpressionClass::kPump);
  CHECK_FALSE(changing.suggestion->order);

  const Verdict own =
      verdict_on(*finished_run("/a|ccc/", {.own_examples = {U"a"}, .only_own_examples = true}));
  CHECK(own.reason->ends_with("Add that string, or others like it, to the examples."));
  CHECK_FALSE(own.suggestion);
}

TEST_CASE("an example outside the language is refused, and the run goes on") {
  Run run(language_in("S -> aSb | ab"), {});
  CHECK_THROWS_WITH_AS(run.step(U"ba"), doctest::Contains("ba is not in the target"), InputError);
  CHECK(run.queries() == 0);
  while (!run.ending()) run.step();
  CHECK(run.ending() == Ending::kSettled);
}

TEST_CASE("a cancelled run keeps its finished steps and takes no more") {
  Run run(language_in("{ a^n b^n c^n }"), {.progress = [](std::uint64_t) { return false; }});
  const auto finish = [&] {
    while (!run.ending()) run.step();
  };
  CHECK_THROWS_AS(finish(), Cancelled);
  CHECK(run.ending() == Ending::kCancelled);
  CHECK_FALSE(run.history().empty());
  CHECK_THROWS_AS(run.step(U"abc"), InputError);
}

}  // namespace exreg
