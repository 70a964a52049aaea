#include "core/words/typed_words.h"

#include <ankerl/unordered_dense.h>
#include <utf8.h>

#include <algorithm>
#include <utility>

#include "core/support/characters.h"
#include "core/support/limits.h"
#include "core/support/quotes.h"

namespace exreg {
namespace {

class WordReader {
 public:
  WordReader(const Lexicon& lexicon, const Alphabet& alphabet)
      : lexicon_(&lexicon), has_alphabet_(!alphabet.empty()) {
    Word all;
    for (const Symbol symbol : alphabet) {
      const std::u32string spelling = from_utf8(lexicon.spell(symbol));
      terminals_.emplace(spelling, symbol);
      longest_ = std::max(longest_, spelling.size());
      all += spelling;
    }
    std::ranges::sort(all);
    extend_alphabet(characters_, all);
  }

  // Without an alphabet, any character may be a symbol.
  [[nodiscard]] bool may_be_symbol(char32_t c) const { return !has_alphabet_ || is_used(c); }

  [[nodiscard]] Word read(Scanner in) const {
    const Place place = in.place();
    std::u32string text(in.trimmed().rest());
    Scanner ahead = in.trimmed();
    const bool may_be_quoted = !may_be_symbol(ahead.peek()) && is_quote(ahead.peek());
    const auto quoted = may_be_quoted ? accept_quoted(ahead) : std::nullopt;
    if (quoted && ahead.at_end()) {
      text = *quoted;
    } else if (is_empty_string(text)) {
      return {};
    } else {
      text = in.rest();
    }
    Word word = lexicon_->is_spaced() ? read_terminals(text, place) : read_characters(text);
    require_within(limits::kStringLength, word.size(), place);
    return word;
  }

  // A line of prose, which no language over the alphabet has.
  [[nodiscard]] bool is_title(std::u32string_view line) const {
    if (!has_alphabet_ || is_empty_string(line) || is_quote(line[0])) return false;
    Alphabet foreign;
    for (const char32_t c : line) {
      if (is_letter(c) && !is_used(c) && !is_epsilon(c)) extend_alphabet(foreign, {&c, 1});
    }
    if (lexicon_->is_spaced() && is_capital(line[0]) && !is_used(line[0])) return line.size() > 3;
    return foreign.size() >= 3 || (!foreign.empty() && line.ends_with(U':'));
  }

 private:
  [[nodiscard]] bool is_used(char32_t c) const {
    return std::ranges::binary_search(characters_, c);
  }

  [[nodiscard]] bool is_empty_string(std::u32string_view text) const {
    if (!names_epsilon(text) || terminals_.contains(std::u32string(text))) return false;
    if (text.size() == 1 || lexicon_->is_spaced()) return true;
    return !std::ranges::all_of(text, [&](char32_t c) { return may_be_symbol(c); });
  }

  [[nodiscard]] char32_t plain(char32_t c) const {
    if (may_be_symbol(c)) return c;
    if (is_one_of(c, U"−–") && is_used(U'-')) return U'-';
    if (is_one_of(c, U"“”") && is_used(U'"')) return U'"';
    if (is_one_of(c, U"‘’") && is_used(U'\'')) return U'\'';
    return is_blank(c) ? U' ' : from_math_style(c);
  }

  [[nodiscard]] Word read_characters(std::u32string_view text) const {
    Word word;
    for (const char32_t typed : text) {
      const char32_t c = plain(typed);
      if (!is_space(c) || may_be_symbol(c)) word += c;
    }
    return word;
  }

  [[nodiscard]] Word read_terminals(std::u32string_view text, Place place) const {
    Word word;
    std::u32string chunk;
    for (std::size_t i = 0; i <= text.size(); ++i) {
      const bool parts = i == text.size() || (is_space(text[i]) && !is_used(text[i]));
      if (!parts) {
        chunk += plain(text[i]);
      } else if (!chunk.empty()) {
        word += cut(chunk, place);
        chunk.clear();
      }
    }
    return word;
  }

  // "id+id" as the fewest terminals that make it up.
  [[nodiscard]] Word cut(const std::u32string& chunk, Place place) const {
    struct Cut {
      std::size_t count = 0;  // 0 where there is none
      std::size_t first_length = 0;
      bool is_tied = false;
    };
    std::vector<Cut> best(chunk.size() + 1);
    best.back().count = 1;
    for (std::size_t begin = chunk.size(); begin-- > 0;) {
      for (std::size_t length = 1; length <= std::min(longest_, chunk.size() - begin); ++length) {
        const Cut& rest = best[begin + length];
        if (rest.count == 0 || !terminals_.contains(chunk.substr(begin, length))) continue;
        Cut& here = best[begin];
        if (here.count == rest.count + 1) here.is_tied = true;
        if (here.count == 0 || here.count > rest.count + 1) {
          here = {rest.count + 1, length, rest.is_tied};
        }
      }
    }
    if (best[0].count == 0) return lexicon_->read(to_utf8(chunk));
    if (best[0].is_tied) {
      throw InputError(
          cited(chunk) + " can be cut into terminals in several ways. Put spaces between them.",
          place);
    }
    Word word;
    for (std::size_t at = 0; at < chunk.size(); at += best[at].first_length) {
      word += terminals_.at(chunk.substr(at, best[at].first_length));
    }
    return word;
  }

  const Lexicon* lexicon_;
  bool has_alphabet_;
  ankerl::unordered_dense::map<std::u32string, Symbol> terminals_;
  std::size_t longest_ = 0;
  Alphabet characters_;
};

// Cuts at the commas and semicolons that are no symbols.
std::vector<Scanner> entries_of(Scanner line, const WordReader& reader) {
  if (line.peek() == U'{' && line.rest().ends_with(U'}') && !reader.may_be_symbol(U'{')) {
    line = line.without_last(1);
    line.take();
  }
  std::vector<Scanner> entries;
  while (!line.at_end()) {
    const Scanner start = line;
    while (!line.at_end() &&
           (!is_one_of(line.peek(), U",;\t") || reader.may_be_symbol(line.peek()))) {
      if (reader.may_be_symbol(line.peek()) || !accept_quoted(line)) line.take();
    }
    const Scanner entry = start.until(line).trimmed();
    if (!entry.at_end()) entries.push_back(entry);
    line.take();
  }
  return entries;
}

}  // namespace

Word read_word(std::string_view text, const Lexicon& lexicon, const Alphabet& alphabet) {
  // A string of symbols needs no tidying, and its line ends and unseen characters must stay.
  if (!lexicon.is_spaced() && utf8::is_valid(text)) {
    Word exact = from_utf8(text);
    require_within(limits::kStringLength, exact.size());
    const auto is_symbol = [&](Symbol c) { return std::ranges::binary_search(alphabet, c); };
    if (alphabet.empty() ? !names_epsilon(exact) || exact.size() > 1
                         : std::ranges::all_of(exact, is_symbol)) {
      return exact;
    }
  }
  const Text typed(text);
  return WordReader(lexicon, alphabet).read(Scanner(typed));
}

std::vector<Word> read_words(std::string_view text, const Lexicon& lexicon,
                             const Alphabet& alphabet) {
  const Text typed(text);
  const WordReader reader(lexicon, alphabet);
  std::vector<Word> words;
  bool is_first = true;
  for (Scanner in(typed); !in.at_end();) {
    const Scanner line = in.take_line().trimmed();
    if (line.at_end()) continue;
    const bool is_comment = is_comment_line(line) &&
                            (!reader.may_be_symbol(line.peek()) || reader.is_title(line.rest()));
    if (is_comment) continue;
    if (std::exchange(is_first, false) && !in.trimmed().at_end() && reader.is_title(line.rest())) {
      continue;
    }
    for (const Scanner& entry : entries_of(line, reader)) {
      words.push_back(reader.read(entry));
      require_within(limits::kExamples, words.size(), entry.place());
    }
  }
  return words;
}

}  // namespace exreg
