#include "core/target/read_target.h"

#include <algorithm>

#include "core/grammar/text/layout.h"
#include "core/grammar/text/read_grammar.h"
#include "core/grammar/text/write_grammar.h"
#include "core/support/characters.h"
#include "core/support/plain_text.h"
#include "core/support/quotes.h"
#include "core/target/regular/regex_target.h"

namespace exreg {
namespace {

bool has_arrow(Scanner in) {
  for (; !in.at_end(); skip_piece(in)) {
    Scanner ahead = in;
    const auto arrow = accept_arrow(ahead);
    if (arrow == Arrow::kThin || arrow == Arrow::kBnf) return true;
  }
  return false;
}

// The one line of the text that is a regular expression, after any title and "L =".
std::optional<Scanner> regex_line(const Text& text) {
  std::optional<Scanner> found;
  for (Scanner in(text); !in.at_end();) {
    Scanner line = in.take_line().trimmed();
    if (line.at_end() || is_comment_line(line)) continue;
    if (found) line.expected("nothing after the regular expression");
    Scanner ahead = line;
    ahead.take_while([](char32_t c) { return is_alphanumeric(c) || is_blank(c) || c == U'_'; });
    if (ahead.accept(U'=') && ahead.trimmed().rest().ends_with(U'/')) line = ahead.trimmed();
    if (line.peek() == U'/' && line.peek(1) != U'*') {
      found = line;
    } else if (has_arrow(line) || is_one_of(line.peek(), U"%{") || line.looks_at(U"/*")) {
      break;
    }
  }
  return found;
}

TargetReading read_regex_target(const Scanner& line) {
  TargetReading reading{.kind = TargetKind::kRegex};
  const Regex regex = read_regex(line, reading.notes);
  reading.target = std::make_unique<RegexTarget>(regex);
  reading.read_as = to_text(regex);
  return reading;
}

TargetReading read_grammar_target(std::string_view text, Lexicon& lexicon) {
  auto [grammar, notes] = read_grammar(text, lexicon);
  std::string read_as = write_text(grammar, lexicon);
  read_as.pop_back();
  return {std::make_unique<GrammarTarget>(std::move(grammar)), TargetKind::kGrammar,
          std::move(read_as), std::move(notes)};
}

}  // namespace

TargetReading read_target(std::string_view text, Lexicon& lexicon) {
  const Text typed(text);
  if (Scanner(typed).trimmed().at_end()) {
    throw InputError(
        "The text is empty. Type a grammar such as S -> aSb | ε, a set such as "
        "{ a^n b^n | n >= 0 }, or a regular expression such as /(ab)*/.",
        Place());
  }
  if (const auto line = regex_line(typed)) return read_regex_target(*line);
  return read_grammar_target(text, lexicon);
}

}  // namespace exreg
