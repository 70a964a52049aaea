#include "core/expression/read.h"

#include "core/expression/print.h"
#include "tests/core/expression/random_expression.h"
#include "tests/core/printing.h"

namespace exreg {
namespace {

ExpressionScope scope_over(WordView symbols) {
  Alphabet alphabet;
  extend_alphabet(alphabet, symbols);
  return {.alphabet = alphabet};
}

std::string reread(std::string_view text, const ExpressionScope& scope = scope_over(U"ab")) {
  try {
    return to_text(read_expression(text, Lexicon(), scope), Lexicon());
  } catch (const InputError& error) {
    return std::to_string(error.place().value_or(Place{0, 0}).column) + ": " + error.what();
  }
}

void check_round_trips(WordView symbols, const Lexicon& lexicon) {
  Random random(7);
  for (int i = 0; i < 300; ++i) {
    const Expression e = random_expression(symbols, 4, random);
    const std::string text = to_text(e, lexicon);
    CAPTURE(text);
    CHECK(read_expression(text, lexicon) == e);
    CHECK(read_expression(text, lexicon, scope_over(symbols)) == e);
  }
}

}  // namespace

TEST_CASE("expressions: every spelling reads as the same expression") {
  for (const char* text :
       {"(ε,ε)◁ ∩ ¬(a,bb)◁", "(,)< & ~(a,bb)<", "L and not (a, b b)<", "(eps,λ)<&!('a',\"bb\")<",
        "\uFEFF (ϵ,'')⊲\u00A0∧\r\n¬(a,“bb”)◁ ",
        R"((\varepsilon,\epsilon)^{\triangleleft} \cap \overline{(a,bb)^\triangleleft})"}) {
    CHECK(reread(text) == "(ε,ε)◁ ∩ ¬(a,bb)◁");
  }
}

TEST_CASE("expressions: star binds tightest, then ¬, juxtaposition, ∩ and ∪") {
  CHECK(reread("a|b&~ab*") == "a ∪ (b ∩ ¬ab*)");
  CHECK(reread("~a*") == "¬(a*)");
  CHECK(reread("(aa)*ab*") == "(aa)* ab*");
  CHECK(reread("a&(b&a)") == "a ∩ (b ∩ a)");
  CHECK(reread("pump(a,,quotient (,b,L))") == "pump(a,ε, quotient(ε,b, (ε,ε)◁))");
}

TEST_CASE("expressions: the paper's shorthands") {
  CHECK(reread("~(~L {b} {a,b}*)") == "¬(¬(ε,ε)◁ b (a ∪ b)*)");
  CHECK(reread("Σ* Σ a^+") == "¬∅ (a ∪ b) (aa*)");
  CHECK(reread("LΣ*", scope_over(U"LΣ")) == "L Σ*");

  ExpressionScope scope = scope_over(U"ab");
  scope.names = {{U"T", Expression::letter(U'a')}, {U"T1", Expression::empty()}};
  CHECK(reread("Tb*T1", scope) == "ab* ∅");
}

TEST_CASE("expressions: the language's own parentheses need no quotes in an atom") {
  const ExpressionScope dyck = scope_over(U"()");
  CHECK(reread("((,))<", dyck) == "('(',')')◁");
  CHECK(reread("((,)< & ~((),()))<", dyck) == "('(',ε)◁ ∩ ¬('()','())')◁");
  CHECK(reread("((,)< & L)", dyck) == "(ε,ε)◁ ∩ (ε,ε)◁");
}

TEST_CASE("expressions: a list of contexts is their intersection") {
  for (const char* text :
       {"(a,b), (aa,)", "{ (a,b) (aa,ε) }◁", "(a,b)\n(aa,eps)", "(a,b)<&(aa,)<"}) {
    const Expression e = read_expression_or_contexts(text, Lexicon(), scope_over(U"ab"));
    CHECK(to_text(e, Lexicon()) == "(a,b)◁ ∩ (aa,ε)◁");
  }
}

TEST_CASE("expressions: slips are named and placed") {
  CHECK(reread("") == "1: Type an expression, such as (a,b)◁.");
  CHECK(reread("(a,b) & a") == "7: Expected ◁ or < after the context, but found “&”.");
  CHECK(reread("(a|b") == "5: Expected “)”, but the text ends here.");
  CHECK(reread("a)") == "2: This “)” closes nothing.");
  CHECK(reread("(a,c)<") == "4: “c” is not a symbol of the language.");
  CHECK(reread("a 'b") == "3: This quote is never closed.");
  CHECK(reread("a+b").find("for a union") != std::string::npos);
  CHECK(reread("a &").find("Expected an expression") != std::string::npos);
}

TEST_CASE("expressions: huge ones are refused") {
  for (const WordView piece : {U"(", U"~", U"a", U"a*", U"a|", U"pump(,,"}) {
    CHECK(reread(to_utf8(repeat(piece, 5000)) + "a").find("limit") != std::string::npos);
  }
  CHECK(reread("a" + to_utf8(repeat(U"^+", 100))).find("limit") != std::string::npos);
}

TEST_CASE("expressions: whatever is printed reads back") {
  for (const WordView symbols :
       {U"ab", U"(),'\"\\ \n", U"ε∅◁<*¬~|&{}", U"LΣλ!+", U"\u200B\u00A0\x01‘’😀"}) {
    check_round_trips(symbols, Lexicon());
  }
  Lexicon lexicon;
  Word terminals = U"(a ";
  for (const WordView terminal : {U"id", U"pump", U"New York", U"<=", U"not", U"Long", U"eps"}) {
    terminals += lexicon.symbol(terminal);
  }
  check_round_trips(terminals, lexicon);
}

TEST_CASE("expressions: letters that spell an operator stay letters") {
  const Expression e = read_expression("pump·(a,b)< pump(a,b,a) a pump(a,b,a)", Lexicon());
  CHECK(size(e) == 17);
  CHECK(read_expression(to_text(e, Lexicon()), Lexicon()) == e);
}

TEST_CASE("expressions: LaTeX has overlines, and terminals stay text") {
  const auto latex = [](std::string_view text) {
    return to_latex(read_expression(text, Lexicon()), Lexicon());
  };
  CHECK(latex("(,)< & ~(a|b)*") ==
        R"((\varepsilon,\varepsilon)^{\triangleleft} \cap \overline{(a \cup b)^{*}})");
  CHECK(latex("(~∅)* εa") == R"(\overline{\varnothing}^{*}\,\varepsilon\,a)");
  CHECK(latex("%").find("\\%") != std::string::npos);
}

}  // namespace exreg
