#include <array>
#include <set>

#include "core/support/random.h"
#include "core/words/bit_vector.h"
#include "core/words/fragments.h"
#include "core/words/lexicon.h"
#include "core/words/word_table.h"
#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("Sub and Con of one example") {
  const std::vector<Word> examples{U"ab"};
  CHECK(substrings(examples) == std::vector<Word>{U"", U"a", U"b", U"ab"});
  CHECK(contexts(examples) ==
        std::vector<Context>{
            {U"", U""}, {U"", U"b"}, {U"a", U""}, {U"", U"ab"}, {U"a", U"b"}, {U"ab", U""}});
}

TEST_CASE("Sub² holds exactly the pairs that four cuts of one example give") {
  const std::vector<Word> examples{U"abaab", U"bbc"};
  std::set<std::vector<Word>> expected;
  for (const Word& t : examples) {
    const std::size_t n = t.size() + 1;
    for (std::size_t cuts = 0; cuts < n * n * n * n; ++cuts) {
      const std::array at{cuts % n, cuts / n % n, cuts / n / n % n, cuts / n / n / n};
      if (!std::ranges::is_sorted(at)) continue;
      expected.insert({t.substr(at[0], at[1] - at[0]), t.substr(at[2], at[3] - at[2])});
    }
  }
  CHECK(substring_tuples(examples, 2) == std::vector(expected.begin(), expected.end()));
}

TEST_CASE("a word table numbers words in order and never moves them") {
  WordTable table;
  const WordView first = table[table.intern(U"ab")];
  for (WordId i = 1; i < 2000; ++i) CHECK(table.intern(repeat(U"a", i)) == i);
  CHECK(first == U"ab");
  CHECK(table.intern(U"ab") == 0);
  CHECK_FALSE(table.find(U"b"));
}

TEST_CASE("bit vectors agree with one bool per bit") {
  Random random(1);
  for (const std::size_t size : {0, 1, 63, 64, 65, 200}) {
    BitVector x;
    BitVector y;
    for (std::size_t i = 0; i < size; ++i) {
      x.push_back(random.below(2) == 0);
      y.push_back(random.below(2) == 0);
    }
    for (std::size_t i = 0; i < size; ++i) {
      CHECK((x & y)[i] == (x[i] && y[i]));
      CHECK((x | y)[i] == (x[i] || y[i]));
      CHECK((x - y)[i] == (x[i] && !y[i]));
    }
    CHECK(x.count() + (~x).count() == size);
    CHECK((x & y).is_subset_of(x));
  }
}

TEST_CASE("a lexicon spaces words once a terminal has several characters") {
  Lexicon lexicon;
  CHECK(lexicon.read("a 😀") == U"a 😀");
  const Symbol id = lexicon.symbol(U"id");
  const Word sum{id, U'+', id};
  CHECK(lexicon.spell(sum) == "id + id");
  CHECK(lexicon.read(" id  + id ") == sum);
}

}  // namespace exreg
