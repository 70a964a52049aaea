#include <bit>
#include <functional>
#include <regex>

#include "tests/core/grammar/grammars.h"
#include "tests/core/reading.h"

namespace exreg {
namespace {

using Test = std::function<bool(const Word&)>;

std::unique_ptr<Target> target_of(std::string_view text) {
  Lexicon lexicon;
  return read_target(text, lexicon).target;
}

Word a(std::size_t n) { return repeat(U"a", n); }
Word b(std::size_t n) { return repeat(U"b", n); }
int count(const Word& x, Symbol c) { return static_cast<int>(std::ranges::count(x, c)); }
Word reversed(const Word& x) { return {x.rbegin(), x.rend()}; }
bool has(const Word& x, WordView part) { return x.find(part) != Word::npos; }

// { aᵐbⁿ | test(m, n) }
Test blocks(const std::function<bool(int, int)>& test) {
  return [=](const Word& x) { return !has(x, U"ba") && test(count(x, U'a'), count(x, U'b')); };
}

bool is_pairs(const Word& x) {
  for (std::size_t n = 1; 2 * n <= x.size(); ++n) {
    if (x.starts_with(a(n) + b(n)) && is_pairs(x.substr(2 * n))) return true;
  }
  return x.empty();
}

bool is_theorem_10(const Word& x) {
  std::vector<std::size_t> runs;
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (i == 0 || x[i] != x[i - 1]) runs.push_back(0);
    ++runs.back();
  }
  return runs.size() == 4 && x[0] == U'a' && (runs[0] == runs[2] || runs[1] > runs[3]);
}

Test like(const char* pattern) {
  return
      [regex = std::regex(pattern)](const Word& x) { return std::regex_match(to_utf8(x), regex); };
}

std::vector<std::pair<std::string_view, Test>> languages() {
  const auto half = [](const Word& x) { return x.substr(0, x.size() / 2); };
  return {
      {"{ a^m b^n | 1 <= m and (m = n or 2m <= n) }",
       blocks([](int m, int n) { return m >= 1 && (m == n || 2 * m <= n); })},
      {"{ a^l b^m a^n b^q | l, m, n, q > 0 and (l = n or m > q) }", is_theorem_10},
      {"{ a^n b^{2n+1} | n is odd }",
       blocks([](int m, int n) { return m % 2 == 1 && n == 2 * m + 1; })},
      {"{ a^n a^n b^{n-1} }", blocks([](int m, int n) { return m == 2 * n + 2; })},
      {"{ a^{n-m} b^m | n = 3k }", blocks([](int m, int n) { return (m + n) % 3 == 0; })},
      {"{ a^m b^n | |m - n| = 2, min(m, n) is prime }", blocks([](int m, int n) {
         const int p = std::min(m, n);
         return std::abs(m - n) == 2 && p > 1 && (p < 4 || (p % 2 != 0 && p % 3 != 0));
       })},
      {"{ a^{2^n} b^{n·m} }", blocks([](int m, int n) {
         const auto power = static_cast<unsigned>(m);
         return std::has_single_bit(power) && (m == 1 ? n == 0 : n % std::countr_zero(power) == 0);
       })},
      {"{ a^* b^* } - { a^n b^n }", blocks([](int m, int n) { return m != n; })},
      {"{ a^m b^n } ∩ { w ∈ {a,b}* | |w|_a = 2|w|_b }",
       blocks([](int m, int n) { return m == 2 * n; })},
      {"{ w in {a,b}* | |w|_a != |w|_b }",
       [](const Word& x) { return count(x, U'a') != count(x, U'b'); }},
      {"{ w w^R | w ∈ {a,b}* }",
       [](const Word& x) { return x == reversed(x) && x.size() % 2 == 0; }},
      {"{ w ∈ {a,b}* | w = w^R }", [](const Word& x) { return x == reversed(x); }},
      {"{ ww | w ∈ {a,b}* }", [=](const Word& x) { return x == half(x) + half(x); }},
      {"{a,b}* - { ww | w ∈ {a,b}* }", [=](const Word& x) { return x != half(x) + half(x); }},
      {"{ xy | x, y ∈ {a,b}*, |x| = |y|, x ≠ y }",
       [=](const Word& x) { return x.size() % 2 == 0 && x != half(x) + half(x); }},
      {"{ w^R | w ∈ { a^n b^n } }",
       [](const Word& x) { return x == b(x.size() / 2) + a(x.size() / 2); }},
      {"{ a^n b^n | n > 0 }*", is_pairs},
      {"{ w ∈ {a,b}* | #ab(w) = #ba(w) }",
       [](const Word& x) { return x.empty() || x[0] == x.back(); }},
      {"{a,b}* − { w ∈ {a,b}* | w contains aa }", [](const Word& x) { return !has(x, U"aa"); }},
      {"{ w ∈ {a,b}* | w starts with ab and w ends with ba }", like("ab(a|b)*ba|aba")},
      {"{ w ∈ {a,b}* | w ∉ {a}* }", like("a*b(a|b)*")},
      {"{ w | w ∈ a^+ or w ∈ (ab)^* }", like("a+|(ab)*")},
      {"{ (a^n b)^m }", like("((a*b)\\2*)?")},
      {"{ w w^n | w ∈ {a,b}^+, n > 0 }", like("([ab]+)\\1+")},
      {"{ab, b, abb}^+ {a, ε}^2", like("(ab|b|abb)+a?a?")},
      {"{ a^n w | w ∈ {a,b}^n }",
       [=](const Word& x) { return x.size() % 2 == 0 && !has(half(x), U"b"); }},
      {"/(ab|ba)*b?/", like("(ab|ba)*b?")},
      {"/(a{2,3}|[b]{3,})+/", like("(a{2,3}|b{3,})+")},
      {"S -> aSb | ε", blocks([](int m, int n) { return m == n; })},
  };
}

}  // namespace

TEST_CASE("targets agree with plain definitions") {
  constexpr std::size_t kLength = 8;
  for (const auto& language : languages()) {
    CAPTURE(language.first);
    const Test& test = language.second;
    const auto target = target_of(language.first);
    std::vector<Word> expected;
    std::vector<Word> matched;
    for (const Word& x : words_up_to(U"ab", kLength)) {
      if (test(x)) expected.push_back(x);
      if (target->contains(x)) matched.push_back(x);
    }
    CHECK(matched == expected);
    CHECK_FALSE(target->contains(U"aczb"));
    Work work(200'000'000);
    CHECK(target->first_members(1000, kLength, work).words == expected);
    expected.resize(std::min<std::size_t>(expected.size(), 11));
    CHECK(target->first_members(expected.size(), 100, work).words == expected);

    Random random(1);
    const std::vector<Word> sample = target->sample(30, 40, random, work);
    CHECK(std::ranges::all_of(sample, test));
    CHECK(sample.size() >= 7);
    CHECK(sample.back().size() >= 30);
  }
}

TEST_CASE("thin, late and finite languages are enumerated with little work") {
  const auto first = [](std::string_view text, std::size_t how_many) {
    Work work(20'000'000);
    return target_of(text)->first_members(how_many, 1000, work);
  };
  CHECK(first("{ a^n b^{10n} }", 60).words.back() == a(59) + b(590));
  CHECK(first("{ a^n b^n c^n | n >= 50 }", 1).words[0].size() == 150);
  CHECK(first("{ w ∈ {a,b}* | |w|_a = 25 = |w|_b }", 2).words[1] == a(24) + U"ba" + b(24));
  CHECK(first("{a,b}* − { w ∈ {a,b}* | |w| < 50 }", 2).words[1] == a(49) + U"b");
  CHECK(first("{ w ∈ {a,b}* | w = w^R, |w| = 50 }", 2).words[1] == a(24) + U"bb" + a(24));
  CHECK(first("{ w ∈ {a,b}* | w contains b^50 }", 2).words[1] == U"a" + b(50));
  CHECK(first("/[ab]{50}/", 2).words[1] == a(49) + U"b");

  for (const std::string_view text :
       {"{ a^n | n < 3 }", "{ε, a, aa}", "/a{0,2}/", "S -> AA, A -> a|ε"}) {
    CAPTURE(text);
    CHECK(first(text, 3).words == std::vector<Word>{U"", U"a", U"aa"});
    CHECK(first(text, 3).is_whole_language);
    CHECK_FALSE(first(text, 2).is_whole_language);
  }
  for (const std::string_view text : {"{}", "{a} ∩ {b}", "{a,b}* − {a,b}*", "/a∅/", "S -> aS"}) {
    CAPTURE(text);
    CHECK(first(text, 5).words.empty());
    CHECK(first(text, 5).is_whole_language);
  }
  CHECK(first("{ε}", 5).words == std::vector<Word>{U""});
  CHECK_FALSE(first("{ a^n | n < 3 or n > 5000 }", 5).is_whole_language);
}

TEST_CASE("boundary strings show where a language changes late") {
  const std::vector<std::pair<std::string_view, Word>> changes{
      {"{ a^n b^n | n != 30 }", a(30) + b(30)},
      {"{ a^m b^n | m = n and n != 30 }", a(30) + b(30)},
      {"{ a^m b^n | m != 30 or n != 41 }", a(30) + b(41)},
      {"{ a^n b^n | n < 500 }", a(500) + b(500)},
      {"{ a^n b^n | n = 0 or n mod 37 > 0 }", a(37) + b(37)},
      {"{ a^n b^n } − { a^30 b^30 }", a(30) + b(30)},
      {"{ a^n b^n } ∪ { a^45 }", a(45)},
      {"{b} { a^n | n != 30 } {b}", U"b" + a(30) + U"b"},
      {"{ w ∈ {a,b}* | |w|_a < 60 }", a(60)},
      {"{ w ∈ {a,b}* | w does not contain a^30 }", a(30)},
      {"/a{40}/", a(40)},
      {"/a{0,40}b*/", a(41)},
      {"/(b|a{33})*/", a(33)},
      {"S -> bS | A\nA -> BBBB\nB -> CCCC\nC -> aa | a | ε", a(33)},
  };
  for (const auto& change : changes) {
    CAPTURE(change.first);
    const auto target = target_of(change.first);
    Work work;
    CHECK(std::ranges::count(target->boundary_strings(work), change.second) == 1);
    CHECK(target->horizon() >= change.second.size());
  }
  CHECK(target_of("{ a^n b^n | n >= 1 }")->horizon() < 15);
}

TEST_CASE("a sample draws on every part of a definition") {
  Random random(2);
  Work work;
  const auto sample =
      target_of("{ a^m b^n | m = n or 2m <= n } ∪ { b^n a }")->sample(100, 100, random, work);
  const auto has_long = [&](const Test& test) {
    return std::ranges::any_of(sample, [&](const Word& x) { return x.size() > 30 && test(x); });
  };
  CHECK(has_long(blocks([](int m, int n) { return m == n; })));
  CHECK(has_long(blocks([](int m, int n) { return 2 * m < n; })));
  CHECK(has_long([](const Word& x) { return x.ends_with(U"ba"); }));
}

TEST_CASE("matching that would take too long is refused") {
  const auto target = target_of("{ uvwxyz | u, v, w, x, y, z ∈ {a,b}*, uvw = (xyz)^R b }");
  CHECK(refusal_of([&] { target->contains(a(400)); }).ends_with("against a set."));
  CHECK(target->contains(U"aba"));
}

}  // namespace exreg
