#include "core/lab/workbench/closure_report.h"
#include "core/lab/workbench/expression_search.h"
#include "core/lab/workbench/fixed_point.h"
#include "core/lab/workbench/properties.h"
#include "core/lab/workbench/setup.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

struct Example1 {
  Setup setup = read_setup("{ a^m b^n | 1 <= m and (m = n or 2m <= n) }",
                           "S -> A | B\nA -> ab | aAb\nB -> abb | aBbb | Bb");
  Work work{kWorkbenchWork};
  Bench bench{setup.language, setup.grammar, work};

  FixedPointCheck check(std::string_view expressions) {
    return check_fixed_point(bench,
                             read_definitions(expressions, setup.grammar.names, 0, setup.language));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Example1, "workbench: Example 1 has the Boolean closure property") {
  CHECK(check("A = L & ~(a,bb)<\nB = L & (a,bb)<").holds());
  CHECK(check("A = L & (a,b)< & (aaaa,bbbb)<").summary.starts_with("A → aAb is not valid"));

  const ExpressionSearch search = find_expressions(bench, ExpressionClass::kBoolean, 8, 4);
  CHECK(search.found);
  CHECK(check(write_definitions(search.definitions, setup.language.lexicon)).holds());
}

TEST_CASE_FIXTURE(Example1, "workbench: Example 1's aⁿbⁿ is closed, but by no finite contexts") {
  CHECK(report_closure(setup.language, setup.grammar, 1, nullptr, work).beyond.empty());
  const Properties found = test_properties(bench, 2, 4);
  CHECK(found.context.weak.summary == "No choice of up to 2 contexts gives the closure of A.");
  CHECK(found.context.very_weak.finding == Finding::kFails);
}

TEST_CASE("workbench: thinning keeps the first items and the last") {
  CHECK(thinned(std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, 4) == std::vector{0, 1, 5, 9});
}

}  // namespace exreg
