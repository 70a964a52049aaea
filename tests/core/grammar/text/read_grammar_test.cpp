#include "core/grammar/text/read_grammar.h"

#include "tests/core/reading.h"

namespace exreg {

TEST_CASE("every way to write one grammar reads the same") {
  const std::vector<std::string_view> texts{
      "S -> aSb | ε",
      "S→aSb|λ",
      "S ⟶ a S b | Λ",
      "S --> a S b | EPSILON",
      "S => aSb |",
      "S ::= aSb | ''",
      "S := aSb | lambda",
      "S –> aSb ∣ Ɛ",
      "S \uF0AE aSb | ∈",
      "𝑆 → 𝑎𝑆𝑏 | 𝜀",
      "S -> aSb\nS ->",
      "S -> aSb\n  | eps",
      "S -> aSb |\n  ϵ",
      "S -> aSb\n  -> ε",
      "S -> aSb | \\\n ε",
      "S -> aSb |\n\n",
      "S -> 'a'S'b' | \"\"",
      "S -> ‘a’ S “b” | “”",
      "S -> a S b .\nS -> .",
      "S -> a S b . S -> .",
      "S -> a S\n b | .  # pairs",
      "S : a S b | %empty ;",
      "S\n : 'a' S 'b'\n | /* empty */\n ;",
      "S = 'a', S, 'b' | ;",
      "S → aSb,\nS → ε.",
      "S -> aSb, S -> ε",
      "S -> aSb; S -> ε;",
      "S -> aSb | ε.",
      "1. S -> aSb\n2. S -> ε",
      "(a) S -> aSb\n(b) S -> ε",
      "• S → aSb\n• S → ε",
      "S -> aSb    (1)\nS -> ε    (2)",
      "G = ({S}, {a,b}, P, S)\nP = { S -> aSb, S -> ε }",
      "P = {\n S -> aSb,\n S -> ε\n}",
      "Exercise 2: S -> aSb | ε",
      "Grammar: pairs\nS -> aSb | ε",
      "Σ = {a, b}\nS -> aSb | ε",
      "Bob's grammar for { a^n b^n | n >= 0 }\nS -> aSb | ε",
      "\uFEFFS\u00A0->\u00A0aS\u200Bb | ε  \r\n\r\n",
      "# a -> b\n// \\foo\nS -> aSb | ε # base case",
      "```\nS -> aSb | ε\n```",
      "S -> aSb | ε // nothing at all",
      "g = nltk.CFG.fromstring(\"\"\"\n  S -> 'a' S 'b' |\n\"\"\")",
      "S -> 'a' S 'b' [0.4] | '' [0.6]",
      "%{\n#include <stdio.h>\n%}\n%token a b\n%%\nS : a S b %prec a\n | ;\n%%\nint x;",
      "%%\nS : a S b { $$ = f('}'); } | ;",
      R"(S \to aSb \mid \varepsilon)",
      R"($S \rightarrow a\,S\,b \;|\; \lambda$)",
      R"(\[ S \to \mathtt{a}S\texttt{b} \mid \epsilon \])",
      R"(S -> aSb | \epsilon)",
      "\\begin{align*}\nS &\\to aSb \\\\\n &\\mid \\varepsilon\n\\end{align*}",
      "S → a S b {\\displaystyle S\\to aSb},\nS → ε {\\displaystyle S\\to \\varepsilon }.",
  };
  for (const std::string_view text : texts) {
    CAPTURE(text);
    CHECK(read_as(text) == "S → a S b | ε");
  }
}

TEST_CASE("nonterminals are whatever has a rule") {
  check_readings({
      {"E -> TE'\nE’ -> +TE′ | ε\nT -> x", "E → T E'\nE' → + T E' | ε\nT → x"},
      {"S -> S₁ | aS_{1}b, S_1 -> c", "S → S_1 | a S_1 b\nS_1 → c"},
      {"S -> S1 | ε\nS1 -> 0S11 | 1", "S → S1 | ε\nS1 → 0 S1 1 | 1"},
      {"⟨noun phrase⟩ → a < noun phrase > | b", "<noun phrase> → a <noun phrase> | b"},
      {"expr -> expr+term | term\nterm -> x", "expr → expr + term | term\nterm → x"},
      {"s -> asb | eps", "s → a s b | ε"},
      {"%start B\nA -> a\nB -> AA", "B → A A\nA → a"},
      {"Start symbol: B\nA -> a\nB -> AA", "B → A A\nA → a"},
      {"G = ({A,B}, {a}, P, B)\nA -> a\nB -> AA", "B → A A\nA → a"},
      {"% start B\n% start of the rules\nA -> a\nB -> AA", "B → A A\nA → a"},
      {"G = (V, T, S, P)\nP -> a\nS -> PP", "S → P P\nP → a"},
      {"S -> A | a\nA -> ∅", "S → A | a\nA → ∅"},
      {"S -> A_{p,q}\nA_{p,q} -> a", "S → A_{p,q}\nA_{p,q} → a"},
  });
}

TEST_CASE("words are terminals only in a grammar with spaces") {
  check_readings({
      {"E -> E+E | (E) | id", "E → E + E | ( E ) | i d"},
      {"E -> E + E | (E) | id", "E → E + E | ( E ) | id"},
      {"S -> if E then S | x := E\nE -> x", "S → if E then S | x := E\nE → x"},
      {"S -> a S b | ab", "S → a S b | a b"},
      {"S -> aSb | c A\nA -> Ad | ε", "S → a S b | c A\nA → A d | ε"},
      {"S -> N NUM Sam\nN -> dog", "S → N 'NUM' 'Sam'\nN → dog"},
      {"s -> print(int)\nint -> 0", "s → print ( int )\nint → 0"},
      {"S -> <b> S </b> | x", "S → <b> S </b> | x"},
      {"S -> 'New York' 'is'", "S → 'New' 'York' is"},
      {"S -> 'ab' ' ' S | ''", "S → a b ' ' S | ε"},
      {"S -> a₁Sb_1 | ε", "S → a_1 S b_1 | ε"},
      {"S -> 0S0 | 1 # 1 | #", "S → 0 S 0 | 1 # 1 | #"},
      {R"(S -> '\n' | '\\' | '\' | "'" | '|' | '\to')", R"(S → '\n' | '\\' | "'" | '|' | '\to')"},
      {"P -> S S\nS -> id = E ;\nE -> id", "P → S S\nS → id = E ;\nE → id"},
      {"L -> L,S | S\nS -> a | .", "L → L , S | S\nS → a | ."},
  });
}

TEST_CASE("brackets are terminals, unless they hold a range or the grammar is EBNF") {
  check_readings({
      {"S -> [S]S | [a] | [] | ε", "S → [ S ] S | [ a ] | [ ] | ε"},
      {"S -> (S | (S)S | ε", "S → ( S | ( S ) S | ε"},
      {"S -> [a-e_0-9]S | [S]", "S → [0-9a-e_] S | [ S ]"},
      {"D -> 0 | 1 | ... | 9", "D → [0-9]"},
      {"D -> 0-9 | 'a'..'f'", "D → [0-9a-f]"},
      {"E -> a-b | E*", "E → a - b | E *"},
      {"E -> ( E ) | E + E | 'id'", "E → ( E ) | E + E | id"},
      {"S ::= 'a' { 'b' } [ 'c' ]", "S → a S_1 S_2\nS_1 → b S_1 | ε\nS_2 → c | ε"},
      {"S -> ('a' | 'b')+", "S → S_2\nS_1 → a | b\nS_2 → S_1 S_2 | S_1"},
      {"N -> [0-9]+", "N → N_1\nN_1 → [0-9] N_1 | [0-9]"},
  });
}

TEST_CASE("a grammar that could mean two things is refused") {
  check_refusals({
      {"S -> (a|b)S | ε", "1:6 “(” could be a terminal or an operator"},
      {"S -> 'a' [ S ] 'b'", "1:10 “[” could be a terminal or an operator"},
      {"E -> E '+' E | ( E )", "1:16 “(” could be a terminal or an operator"},
      {"S -> aSb / ε", "1:12 “ε” among other symbols could be"},
      {"T -> λx.T | x", "1:6 “λ” among other symbols could be"},
      {"E -> E || E | x", "1:8 “||” could be"},
      {"S -> aSb # two letters", "1:10 “#” here could start a comment"},
      {"S -> if S | aSb", "1:13 “aSb” could be one terminal or several"},
      {"S -> 0S1 | S1\nS1 -> 1", "1:7 “S1” could be one nonterminal, or"},
      {"S -> aSBC | aBC\nCB -> BC\naB -> ab", "2:1 The left side “CB” could be"},
      {"S -> x = E ;\nE -> x", "1:12 This “;” could end the rule or be a terminal"},
      {"L -> x ; L | x ;", "1:16 This “;” could end"},
      {"S ->\n | a\n | b", "2:2 Nothing stands before this bar"},
      {"S = AB\nA -> a\nB -> b", "1:1 This line could be a title or a rule"},
      {"S aSb | A\nA -> a", "1:1 This line could be a title or a rule"},
      {"Grammar: pairs\nS : a S b | ;", "1:1 This line could be a title or the first rule"},
      {"S -> [A-B]\nA -> a\nB -> b", "1:6 “[A-B]” could be a range"},
      {"S -> [α-ω]S | x", "1:6 “[α-ω]” could be a range"},
      {"S -> x[a-Z0-9]", "1:7 “[a-Z0-9]” could be a range"},
      {"S -> aSb A -> a", "1:12 This is a second arrow"},
      {"S -> aSb / ab", "1:10 This “/” could part alternatives"},
      {"S -> a^n b^n", "1:7 This “^” could be"},
      {"R -> R|R | a", "1:6 The bar after this could be"},
      {"s --> [a], s, [b].\ns --> [].", "1:1 These commas and brackets could be"},
      {"<l> ::= <i> { , <i> }\n<i> ::= x", "1:13 “{” could be a terminal or an operator"},
      {"N -> cat | dog | ...", "1:18 What these dots leave out"},
  });
}

TEST_CASE("a faulty grammar gets its place and cause") {
  check_refusals({
      {" \n", "1:1 The text is empty"},
      {"aSb", "1:1 Expected a rule"},
      {"S -> a\r\n\r\nA -> \"a S", "3:6 This quote is never closed"},
      {"S -> aS'b | cS'd", "1:7 “S'” has no rule"},
      {"S -> aS₂", "1:7 “S_2” has no rule"},
      {"S -> aB\na B -> b", "2:1 The left side “a B” is not one name"},
      {"S -> aS\nbS", "2:1 Expected an arrow in this line"},
      {"S -> aA\nA ::= b", "2:1 This line has another kind of arrow"},
      {"S -> aSb | ε\nS => aSb => ab", "2:1 This line has another kind of arrow"},
      {"%start T\nS -> a", "1:8 The start symbol “T” has no rule"},
      {R"(S \to \frac{a}{b})", "1:7 Expected a LaTeX command"},
      {"S ::= ( 'a' | 'b' ]", "1:7 “(” is never closed"},
      {"S -> [^a-z]", "1:6 A grammar cannot say"},
      {"S -> 😀\xFF", "1:7 This is not UTF-8"},
  });
  CHECK(read_as("S ::= " + std::string(999, '(') + "'a'*").ends_with("200 levels of nesting."));
  CHECK(read_as(std::string(2'000'001, 'a')).ends_with("2,000,000 bytes in a text."));
}

TEST_CASE("likely slips get a note, and a sound grammar gets none") {
  check_notes({
      {"S -> aXb", "“X” has no rule"},
      {"<s> ::= a <t>", "“<t>” has no rule"},
      {"S -> a\nA -> b", "“A” is unreachable"},
      {"S -> a | A\nA -> aA", "“A” is unproductive"},
      {"S -> aS", "The language is empty"},
      {"S -> aSb | e", "For the empty string, write ε"},
      {"S -> 'a' S | 'ε'", "“ε” is read as a terminal"},
      {"S -> aSb, ab", "Put “|” between alternatives"},
      {"S -> a S b | ab", "“ab” is read letter by letter"},
      {"S -> aS*", "“*” is read as a terminal"},
      {"S -> 'C'\nC -> a", "not as the nonterminal"},
  });
  CHECK(notes_on("E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id").empty());
  CHECK(notes_on("S -> (S)S | [S]S | ε").empty());
}

TEST_CASE("one production is read against a hypothesis's names") {
  Lexicon lexicon;
  const Symbol id = lexicon.symbol(U"id");
  const std::vector<std::string> names{"S", "A₁"};
  const auto read = [&](std::string_view text) {
    return read_production(text, names, lexicon, {U';', U'a', id});
  };
  CHECK(read("A_1 -> aSidA₁;") == Production{1, {U"a", {id}, U";"}, {0, 1}});
  CHECK(read("S → ε") == Production{0, {U""}, {}});
  CHECK(refusal_of([&] { read("S -> aB"); }).starts_with("1:7 “B” is neither"));
  CHECK(refusal_of([&] { read("B -> a"); }).starts_with("1:1 Expected a nonterminal"));
  CHECK(refusal_of([&] { read("S -> a | S"); }).starts_with("1:1 Give one production"));
}

}  // namespace exreg
