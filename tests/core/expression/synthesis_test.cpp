#include "core/expression/synthesis.h"

#include <algorithm>

#include "core/expression/synthesis/splits.h"
#include "core/support/random.h"
#include "core/words/fragments.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

std::ptrdiff_t surplus(WordView x) {
  return std::ranges::count(x, 'a') - std::ranges::count(x, 'b');
}

std::vector<Word> words_up_to(std::size_t length) {
  std::vector<Word> words{U""};
  for (std::size_t i = 0; words[i].size() < length; ++i) {
    for (const Symbol c : {U'a', U'b'}) words.push_back(words[i] + c);
  }
  return words;
}

}  // namespace

TEST_CASE("concatenation and star of bit vectors agree with their denotations") {
  const std::vector<Word> words = words_up_to(5);
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    Work work;
    Oracle oracle([&](WordView) { return random.below(3) == 0; }, work);
    Denotations denotations(oracle);
    const auto bits = [&](const Expression& e) {
      BitVector held;
      for (const Word& x : words) held.push_back(denotations.contains(denotations.intern(e), x));
      return held;
    };
    const Expression f = Expression::query({U"c", U""});
    const Expression g = Expression::query({U"d", U""});
    Splits splits(words);
    CHECK(splits.star(bits(f)) == bits(Expression::unary(Operator::kStar, f)));
    BitVector product(words.size());
    splits.fix(bits(g), Side::kRight);
    splits.concatenate(bits(f), product);
    CHECK(product == bits(Expression::binary(Operator::kConcat, f, g)));
    CHECK(bits(f).is_subset_of(splits.residual(~product)));
  }
}

TEST_CASE("naming \"more a than b\" over Theorem 8's language") {
  Work work;
  Oracle oracle([](WordView x) { return surplus(x) != 0; }, work);
  Denotations denotations(oracle);
  const Membership more_a = [](WordView x) { return surplus(x) > 0; };
  Vocabulary vocabulary{.atoms = {{U"", U""}, {U"a", U""}, {U"b", U""}}, .letters = {U'a', U'b'}};
  const auto name_in = [&](ExpressionClass expression_class) {
    vocabulary.expression_class = expression_class;
    return synthesise(more_a, words_up_to(8), vocabulary, denotations);
  };

  CHECK_FALSE(name_in(ExpressionClass::kBoolean));
  for (const auto expression_class : {ExpressionClass::kStarFree, ExpressionClass::kExreg}) {
    const Expression name = name_in(expression_class).value_or(Expression::empty());
    CHECK(is_guarded(name));
    CHECK(is_in_class(name, expression_class));
    CHECK(size(name) <= (expression_class == ExpressionClass::kExreg ? 5 : 11));
    const SetId named = denotations.intern(name);
    CHECK(std::ranges::all_of(words_up_to(11), [&](const Word& x) {
      return denotations.contains(named, x) == more_a(x);
    }));
  }
  vocabulary.k = 4;
  CHECK_FALSE(name_in(ExpressionClass::kExreg));
}

}  // namespace exreg
