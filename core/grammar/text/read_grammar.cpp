#include "core/grammar/text/read_grammar.h"

#include <algorithm>
#include <set>

#include "core/grammar/text/comments.h"
#include "core/grammar/text/ebnf.h"
#include "core/grammar/text/shorthands.h"
#include "core/grammar/text/slips.h"
#include "core/grammar/text/spacing.h"
#include "core/grammar/text/titles.h"
#include "core/support/limits.h"
#include "core/support/plain_text.h"

namespace exreg {
namespace {

using Kind = Token::Kind;

void append_nonterminal(Production& production, Nonterminal nonterminal) {
  production.nonterminals.push_back(nonterminal);
  production.strings.emplace_back();
}

// An alternative's first class is written out. Writing out the others too would multiply.
void name_further_classes(std::vector<TypedRule>& rules, Names& names) {
  std::vector<TypedRule> helpers;
  for (TypedRule& rule : rules) {
    for (Alternative& tokens : rule.alternatives) {
      int classes = 0;
      for (Token& token : tokens) {
        if (token.kind != Kind::kClass || ++classes == 1) continue;
        require_within(limits::kProductions, helpers.size(), token.place);
        const Nonterminal fresh = names.add_helper(rule.head);
        helpers.push_back({fresh, token.place, {{token}}});
        token = {Kind::kNonterminal, names[fresh], token.place, true, fresh};
      }
    }
  }
  rules.insert(rules.end(), helpers.begin(), helpers.end());
}

class Builder {
 public:
  explicit Builder(Lexicon& lexicon) : lexicon_(&lexicon) {}

  void add(const TypedRule& rule, const Alternative& tokens) {
    const auto choice = std::ranges::find(tokens, Kind::kClass, &Token::kind);
    for (const Symbol member : choice == tokens.end() ? Word(1, 0) : choice->text) {
      Production production{rule.head, {Word()}};
      for (const Token& token : tokens) {
        if (token.kind == Kind::kNonterminal) {
          append_nonterminal(production, token.nonterminal);
          continue;
        }
        const Symbol symbol = token.kind == Kind::kClass ? member : lexicon_->symbol(token.text);
        production.strings.back() += symbol;
        terminals_.insert(symbol);
        require_within(limits::kAlphabet, terminals_.size(), token.place);
      }
      size_ += tokens.size() + 1;
      require_within(limits::kGrammarSize, size_, rule.place);
      if (known_.insert(production).second) productions_.push_back(std::move(production));
      require_within(limits::kProductions, productions_.size(), rule.place);
    }
  }

  std::vector<Production> take() { return std::move(productions_); }

 private:
  Lexicon* lexicon_;
  std::vector<Production> productions_;
  std::set<Production> known_;
  ankerl::unordered_dense::set<Symbol> terminals_;
  std::size_t size_ = 0;
};

// Appends the longest terminal of several characters that `tokens` starts with, or else the first
// token. Returns how many tokens that took.
std::size_t append_known(Production& production, std::span<const Token> tokens,
                         const Lexicon& lexicon, const Alphabet& alphabet) {
  constexpr std::size_t kLongestTerminal = 50;
  std::size_t touching = 1;
  while (touching < std::min(tokens.size(), kLongestTerminal) && !tokens[touching].follows_space) {
    ++touching;
  }
  const Token& first = tokens[0];
  const std::size_t fewest = first.kind == Kind::kNonterminal ? 2 : 1;
  for (std::size_t count = touching; count >= fewest; --count) {
    const auto symbol = lexicon.find(joined(tokens.first(count)));
    if (!symbol || !std::ranges::binary_search(alphabet, *symbol)) continue;
    production.strings.back() += *symbol;
    return count;
  }
  if (first.kind == Kind::kNonterminal) {
    append_nonterminal(production, first.nonterminal);
    return 1;
  }
  for (const Symbol c : first.text) {
    if (std::ranges::binary_search(alphabet, c)) continue;
    throw InputError(cited(first.text) +
                         " is neither a nonterminal of this grammar nor a symbol of the alphabet.",
                     first.place);
  }
  production.strings.back() += first.text;
  return 1;
}

}  // namespace

GrammarReading read_grammar(std::string_view text, Lexicon& lexicon) {
  const Text plain = without_comments(plain_text(Text(text)));
  const Layout layout = lay_out(plain);
  Names names;
  for (const RuleText& rule : layout.rules) names.add(rule.head);

  GrammarReading reading;
  reading.grammar.start = start_from_titles(layout, names);
  std::vector<TypedRule> rules = tokenise(layout, names);
  expand_shorthands(rules);
  settle_spacing(rules, names, reading.notes);
  expand_ebnf(rules, layout.arrow, names, reading.notes);
  name_further_classes(rules, names);

  // A refused text leaves the lexicon as it was.
  Lexicon extended = lexicon;
  Builder builder(extended);
  for (const TypedRule& rule : rules) {
    for (const Alternative& tokens : rule.alternatives) builder.add(rule, tokens);
  }
  lexicon = std::move(extended);
  reading.grammar.productions = builder.take();
  for (const std::u32string& name : names.all()) reading.grammar.names.push_back(to_utf8(name));
  note_slips(rules, reading.grammar, reading.notes);
  return reading;
}

Production read_production(std::string_view text, std::span<const std::string> names,
                           const Lexicon& lexicon, const Alphabet& alphabet) {
  Names known;
  std::vector<Nonterminal> numbers;  // of the known names, in `names`
  for (Nonterminal b = 0; b < names.size(); ++b) {
    const Text name = plain_text(Text(names[b]));
    if (name.size() == 0) continue;
    Scanner in(name);
    const auto usual = accept_name(in);
    known.add(usual && in.at_end() ? *usual : std::u32string(name.characters()));
    numbers.resize(known.all().size(), b);
  }
  const Text plain = plain_text(Text(text));
  Scanner in = Scanner(plain).trimmed();
  const Place place = in.place();
  const auto head = known.accept(in);
  if (!head) in.expected("a nonterminal of this grammar");
  in.skip_blanks();
  if (!accept_arrow(in)) in.expected("an arrow, as in S -> aSb");

  std::vector<TypedRule> rules = tokenise({.rules = {{known[*head], place, in}}}, known);
  expand_shorthands(rules);
  const std::vector<Alternative>& alternatives = rules[0].alternatives;
  if (alternatives.size() != 1 ||
      std::ranges::count(alternatives[0], Kind::kClass, &Token::kind) > 0) {
    throw InputError("Give one production at a time, with no “|” or range.", place);
  }
  Production production{numbers[*head], {Word()}};
  for (std::span<const Token> rest = alternatives[0]; !rest.empty();) {
    rest = rest.subspan(append_known(production, rest, lexicon, alphabet));
  }
  for (Nonterminal& b : production.nonterminals) b = numbers[b];
  return production;
}

}  // namespace exreg
