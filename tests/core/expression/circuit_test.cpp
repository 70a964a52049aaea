#include "core/expression/circuit.h"

#include <algorithm>
#include <set>

#include "core/expression/denotations.h"
#include "core/expression/read.h"
#include "tests/core/expression/random_expression.h"
#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("circuit: Example 2 is equivalent to the paper's formula") {
  const Expression e = read_expression("(aa,bb)< & ~(((a,b)< ~∅)(a|b))", Lexicon());
  Circuit circuit = build_circuit(e, U"ab");
  std::set<Word> queries;
  for (const Gate& gate : circuit) {
    if (gate.kind == GateKind::kInput) queries.insert(gate.query());
  }
  const std::vector<Word> inputs = {U"aaabbb", U"aab", U"aabb", U"ab"};
  REQUIRE(std::ranges::equal(queries, inputs));
  for (unsigned answers = 0; answers < 16; ++answers) {
    const auto in_l = [&](WordView x) {
      return ((answers >> (std::ranges::find(inputs, x) - inputs.begin())) & 1) != 0;
    };
    CHECK(evaluate(circuit, in_l) == (in_l(U"aaabbb") && !in_l(U"ab") && !in_l(U"aab")));
  }
  CHECK(to_formula(circuit, Lexicon()) == "aaabbb ∈ L ∧ ab ∉ L ∧ aab ∉ L");
}

TEST_CASE("circuit: every gate has the value of its denotation") {
  const Membership language = [](WordView x) { return std::ranges::count(x, U'a') % 3 != 1; };
  Work work;
  Oracle oracle(language, work);
  Denotations denotations(oracle);
  Random random(3);
  for (int i = 0; i < 200; ++i) {
    const Expression e = random_expression(U"ab", 2, random);
    const Word x = random_word_over(U"ab", 4, random);
    Circuit circuit = build_circuit(e, x);
    CHECK(evaluate(circuit, language) == denotations.contains(denotations.intern(e), x));
    CHECK(std::ranges::all_of(circuit, [&](const Gate& gate) {
      return gate.split ||
             gate.value == denotations.contains(denotations.intern(*gate.expression), gate.word);
    }));
  }
}

TEST_CASE("circuit: formulas fold constants, and large ones are left out") {
  const auto formula = [](std::string_view text, WordView x) {
    const Expression e = read_expression(text, Lexicon());
    return to_formula(build_circuit(e, x), Lexicon());
  };
  CHECK(formula("(,)<*", U"ab") == "(a ∈ L ∧ b ∈ L) ∨ ab ∈ L");
  CHECK(formula("a* | (,)<", U"aa") == "⊤");
  CHECK(formula("b & (,)<", U"a") == "⊥");
  CHECK(formula("(,)<*", U"abaababbbaab") == std::nullopt);
  CHECK_THROWS_AS(formula("(,)<*", repeat(U"a", 900)), InputError);
}

}  // namespace exreg
