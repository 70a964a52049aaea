#include "tests/core/reading.h"

namespace exreg {

TEST_CASE("every way to write one set reads the same") {
  const std::vector<std::string_view> texts{
      "{ a^n b^n | n >= 1 }",
      "{a^nb^n:n≥1}",
      "L = { aⁿbⁿ ∣ n ⩾ 1 }.",
      "{ a^{n} b^(n), n>=1 }",
      "{ a^n b^n ; n >= 1 }",
      "{ a^n b^n / n >= 1 }",
      "{ a^n b^n such that n >= 1 }",
      "{ a^n b^n where n ≥ 1 }",
      "L(G) = {𝑎^𝑛 𝑏^𝑛 | 𝑛 ≥ 1}",
      "{ a^n b^n | n ∈ ℕ⁺ }",
      "{ a^n b^n | n = 1, 2, 3, ... }",
      "{ a^n · b^n | n in {1, 2, …} }",
      "\uFEFFHomework 3\r\n\r\n{ a^n b^n |\r\n  n >= 1 }  \r\n# done\r\n",
      "Exercise 2: L = { a^n b^n | n >= 1 }",
      "Let L₁ = { a^n b^n | n >= 1 }",
      "Σ = {a, b}\nL = { a^n b^n | n >= 1 }",
      "{ a^n b^n | n >= 1 } over {a, b}",
      R"($L_1 = \left\{\, a^{n}b^{n} \;\middle|\; n \geq 1 \,\right\}$)",
      R"(\{ \mathtt{a}^n \texttt{b}^n \mid n \ge 1 \})",
      R"({ a^n b^n \mid n \in \mathbb{N}^+ })",
      R"({ a n b n : n ≥ 1 } {\displaystyle \{a^{n}b^{n}:n\geq 1\}})",
  };
  for (const std::string_view text : texts) {
    CAPTURE(text);
    CHECK(read_as(text) == "{ a^n b^n | n ≥ 1 }");
  }
}

TEST_CASE("patterns") {
  check_readings({
      {"{a^nb^n}", "{a^n b^n}"},
      {"{ a^n b^2n c^{2n+1} }", "{a^n b^{2n} c^{2n + 1}}"},
      {"{ a²b³ (ab)ⁿ⁺¹ }", "{a^2 b^3 (a b)^{n + 1}}"},
      {"{ 0^n1^n 0* 1+ }", "{0^n 1^n 0^* 1^+}"},
      {"{ (^n )^n [^m ]^m }", "{'('^n ')'^n '['^m ']'^m}"},
      {"{ε, ab, eps, 'id'}", "{ε, a b, ε, 'id'}"},
      {"{(, )}*", "{'(', ')'}^*"},
      {"{a, ..., d}^3", "{a, b, c, d}^3"},
      {"{ (a|b)^n c^n }", "{(a ∪ b)^n c^n}"},
      {"{ w#wᴿ | w ∈ {0,1}⁺ }", "{ w # w^R | w ∈ {0, 1}^+ }"},
      {"{ w₁ w_2^r | w₁, w₂ in {a,b}* }", "{ w_1 w_2^R | w_1 ∈ {a, b}^* and w_2 ∈ {a, b}^* }"},
      {"{ ww }, Σ = {a,b}", "{ w w | w ∈ {a, b}^* }"},
      {"{ w c^{|w|} | w ∈ a^*b^* }", "{ w c^{|w|} | w ∈ a^* b^* }"},
      {"L1 = {a^n}\nL2 = {b}\nL = (L1 U L2) \\ {ε}", "({a^n} ∪ {b}) − {ε}"},
      {"{a^n b^n}* {c}", "{a^n b^n}^* {c}"},
      {"∅", "{}"},
      {"{L ∈ a*}", "{ L | L ∈ a^* }"},
      {"{0w ∈ {0,1}^+, w ∈ {0,1}*}", "{ 0 w ∈ {0, 1}^+ | w ∈ {0, 1}^* }"},
      {"{ #w in #a* | w in {a,b}* }", "{ # w ∈ # a^* | w ∈ {a, b}^* }"},
  });
}

TEST_CASE("stars on a star cost no more than one") {
  Lexicon lexicon;
  const auto target = read_target("{ {ab, c}" + std::string(100, '*') + " }", lexicon).target;
  CHECK(target->contains(repeat(U"abc", 20)));
  CHECK_FALSE(target->contains(repeat(U"abc", 20) + U"a"));
}

TEST_CASE("the edges of a set are found once, however often it is nested") {
  Lexicon lexicon;
  const auto target = read_target("{ (a*)" + std::string(60, '+') + " }", lexicon).target;
  Work work;
  CHECK_FALSE(target->boundary_strings(work).empty());
}

TEST_CASE("a deeply nested set does not use up the stack") {
  Lexicon lexicon;
  const auto target = read_target("{ b a*" + std::string(150, '+') + " }", lexicon).target;
  Work work;
  Random random(1);
  const std::vector<Word> members = target->sample(3, 300, random, work);
  CHECK_FALSE(members.empty());
  CHECK(std::ranges::all_of(members,
                            [](const Word& x) { return x == U"b" + repeat(U"a", x.size() - 1); }));
}

TEST_CASE("conditions") {
  check_readings({
      {"{ a^m b^n | 1 <= m = n }", "{ a^m b^n | 1 ≤ m and m = n }"},
      {"{ a^m b^n | m, n > 0, m = n or 2m <= n }",
       "{ a^m b^n | m > 0 and n > 0 and (m = n or 2m ≤ n) }"},
      {"{ a^m b^n | 0 < m, n }", "{ a^m b^n | 0 < m and 0 < n }"},
      {"{ a^m b^n | m = 1 ∧ ¬(m < n) ∨ n != 2 }", "{ a^m b^n | (m = 1 and not m < n) or n ≠ 2 }"},
      {"{ a^m b^n | m >= 0 and m = n or n = 1 }", "{ a^m b^n | (m ≥ 0 and m = n) or n = 1 }"},
      {"{ a^m b^n | m, n are odd }", "{ a^m b^n | m mod 2 = 1 and n mod 2 = 1 }"},
      {R"({ a^n | n \equiv 1 \pmod{3} })", "{ a^n | n mod 3 = 1 }"},
      {"{ a^n | n = 1 mod 3 or n % 5 == 0 }", "{ a^n | n mod 3 = 1 or n mod 5 = 0 }"},
      {"{ a^m b^n | m ≡ n (mod 2) }", "{ a^m b^n | m mod 2 = n mod 2 }"},
      {"{ a^m b^n | (m + n) mod 2 = 0, |m − n| < 3 }",
       "{ a^m b^n | (m + n) mod 2 = 0 and abs(m − n) < 3 }"},
      {"{ a^n | n = 2k + 1 for some k > 0 }", "{ a^n | n = 2k + 1 and k > 0 }"},
      {"{ a^n | n ≠ 1, 2 }", "{ a^n | not (n = 1 or n = 2) }"},
      {"{ a^{n^2} b^p | p is a prime number }", "{ a^{n^2} b^p | p is prime }"},
      {"{ w in {a,b}* | |w|_a != 2|w|_{b} }", "{ w | w ∈ {a, b}^* and |w|_a ≠ 2·|w|_b }"},
      {"{ w ∈ {a,b}* : #a(w) = n_b(w) = #(a, w) }",
       "{ w | w ∈ {a, b}^* and |w|_a = |w|_b and |w|_b = |w|_a }"},
      {"{ w ∈ {a,b}* | #ab(w) < |w|ₐ }", "{ w | w ∈ {a, b}^* and |w|_{a b} < |w|_a }"},
      {"{ w ∈ {a,b}* | w is not a palindrome }", "{ w | w ∈ {a, b}^* and w ≠ w^R }"},
      {"{ w ∈ {i,n,p}* | w contains pin }", "{ w | w ∈ {i, n, p}^* and w contains p i n }"},
      {"{ w ∈ {a,b}* | w ends in ab or w does not contain aa }",
       "{ w | w ∈ {a, b}^* and (w ends with a b or not w contains a a) }"},
  });
}

TEST_CASE("a set that could mean two things is refused") {
  check_refusals({
      {"{ a^n+1 b^n }", "1:6 “+” could belong to the exponent"},
      {"{ 0^21^3 }", "1:5 It is not clear where this exponent ends"},
      {"{ (a+b)* }", "1:5 This “+” could mean"},
      {"{ (a^n b)* }", "1:4 The exponents under this star"},
      {"{ anbn | n >= 0 }", "1:10 “n” is part of the pattern, not a number"},
      {"{ an | 0 <= n }", "1:4 “n” is used both in the pattern and as a number"},
      {"{ a^n b^nm | m > 0 }", "1:14 “m” is part of the pattern"},
      {"{ a^n | n != 2k }", "1:15 “k” is not in the pattern"},
      {"{ a^n b^n | m > 0 }", "1:13 “m” is not in the pattern"},
      {"{ a^m b^n | 1 <= m, n <= 5 }", "1:19 This comma could join"},
      {"{ a^i b^j c^k | i ≠ j ≠ k }", "1:23 This could say that all three differ"},
      {"{ a^m b^n | m + n mod 2 = 0 }", "1:18 It is not clear how much this “mod”"},
      {"{ a^m b^n | m = n mod 2 }", "1:17 This could be a congruence"},
      {"{a} ∪ {b} − {a}", "1:11 It is not clear which"},
      {"{ anbn }", "1:4 “n” could be an exponent or a letter"},
      {"{ wcwR | w ∈ {a,b}* }", "1:6 This “R” could reverse"},
      {"{ a^i b^j | i, j >= 1 and i = j or i = 2j }", "1:13 The bound here could hold"},
      {"{ ww }", "1:3 Say which strings “w” stands for"},
      {"{ w | |w|_a = 2 }", "1:3 Say which strings “w” stands for"},
      {"{ab, aabb, ...}", "1:12 What these dots leave out"},
      {"{ a^n w | w ∈ { b^m | m = n } }", "1:15 “n” is used both in an inner set"},
      {"{ w ∈ {a,b}* | w = uu }", "1:20 “u” is no letter of this word"},
      {"L1 = {a}\nL2 = {b}", "2:6 Several sets are defined"},
      {"{a}\n{b}", "2:1 Expected ∪, ∩, − or the end"},
  });
}

TEST_CASE("a faulty set gets its place and cause") {
  check_refusals({
      {"{ a^n b^m | n > }", "1:17 Expected a number"},
      {"{ a^n | n > 0", "1:1 This brace is never closed"},
      {"{ a^n | n > x y z", "1:15 Expected “and”, “or” or “}”"},
      {"{ xy | x, 2y ∈ {a}* }", "1:11 Expected a word variable"},
      {"{ a^n | n }", "1:11 Expected a comparison"},
      {"{ a^n | n is big }", "1:14 Expected “odd”"},
      {"{ w ∈ Σ* | |w| > 1 }", "1:7 Say what Σ is"},
      {"{ w ∈ {a,b}* | w has two a's }", "1:18 Expected ∈"},
      {"{ w ∈ {a,b}* | w]contain1 }", "1:27 Expected ∈"},
      {"{ & ∈ {a,b}* }", "1:3 “&” cannot stand for a word"},
      {"{ strings with more a's }", "1:16 Expected a number"},
      {"{ a^n } is regular", "1:9 Expected ∪"},
      {"{ a^{n/2} }", "1:7 There is no division"},
      {"{ a^n | n < 1000000 }", "1:13 This is too large: the limit is 100,000 for a number"},
  });
  CHECK(read_as(std::string(5000, '{')).ends_with("200 levels of nesting."));
  check_notes({
      {"{ a^n | n < 3 and n > 5 }", "The language is empty"},
      {"{ a^n b^m | n < m < n }", "The language may be empty"},
      {"{ a^n | n ∈ ℕ }", "ℕ is read as 0, 1, 2"},
  });
}

}  // namespace exreg
