#include <algorithm>
#include <array>

#include "core/support/characters.h"
#include "core/support/limits.h"
#include "core/support/quotes.h"
#include "core/target/regular/regex.h"

namespace exreg {
namespace {

using Kind = Regex::Kind;

// Each pair of characters is a range.
constexpr auto kClasses = std::to_array<std::pair<char32_t, std::u32string_view>>(
    {{U'd', U"09"}, {U'w', U"09AZ__az"}, {U's', U"\t\r  "}});

void add_range(Word& symbols, char32_t first, char32_t last) {
  for (char32_t c = first; c <= last; ++c) {
    if (c < 0xD800 || c > 0xDFFF) symbols += c;
  }
}

// What has been read, with the figures that the limits are about.
struct Piece {
  Regex regex;
  std::uint64_t size = 1;
  std::size_t depth = 0;
};

class RegexReader {
 public:
  RegexReader(Scanner in, std::vector<Note>& notes) : in_(in), notes_(&notes) {}

  Regex read() {
    Piece whole = choice(0);
    if (!in_.at_end()) in_.fail("This “)” closes no parenthesis. Write \\) for the symbol.");
    return std::move(whole.regex);
  }

 private:
  void absorb(Piece& whole, Piece part) const {
    whole.size += part.size;
    whole.depth = std::max(whole.depth, part.depth);
    if (whole.size > limits::kRegexSize.most) refuse(limits::kRegexSize, in_.place());
    whole.regex.parts.push_back(std::move(part.regex));
  }

  static Piece unwrapped(Piece piece) {
    if (piece.regex.parts.size() == 1) piece.regex = Regex(std::move(piece.regex.parts[0]));
    return piece;
  }

  Piece choice(std::size_t depth) {
    require_within(limits::kNesting, depth, in_.place());
    Piece all{{Kind::kChoice}};
    absorb(all, sequence(depth));
    while (in_.accept(U'|') || in_.accept(U'∪')) absorb(all, sequence(depth));
    return unwrapped(std::move(all));
  }

  Piece sequence(std::size_t depth) {
    Piece all;
    // The whole string must match in any case, so anchors say nothing.
    if (depth == 0) in_.accept(U'^');
    while (!in_.at_end() && !is_one_of(in_.peek(), U"|∪)")) {
      if (depth == 0 && in_.rest() == U"$") {
        notes_->push_back(
            {"“$” is read as the end of the string. Write \\$ for the symbol.", in_.place()});
        in_.take();
      } else {
        absorb(all, repeated(atom(depth), depth));
      }
    }
    return unwrapped(std::move(all));
  }

  Piece repeated(Piece piece, std::size_t depth) {
    while (true) {
      const Scanner mark = in_;
      if (in_.looks_at(U"^*") || in_.looks_at(U"^+") || in_.looks_at(U"^{")) in_.take();
      Regex repeat{Kind::kRepeat};
      if (in_.accept(U'+') || in_.accept(U'⁺')) {
        repeat.least = 1;
        if (depth > 0 && mark.peek() == U'+') note_plus(mark);
      } else if (in_.accept(U'?')) {
        repeat.most = 1;
      } else if (!in_.accept(U'*') && !in_.accept(U'∗') && !accept_count(repeat)) {
        in_ = mark;
        return piece;
      }
      if (repeat.least > 0 && in_.peek() == U'?') {
        in_.fail(
            "This “?” could make the repeat optional or lazy. Put the repeat in parentheses "
            "for the first, or leave the “?” out.");
      }
      piece.size = piece.size * std::max(repeat.most.value_or(repeat.least), 1) + 1;
      if (piece.size > limits::kRegexSize.most) refuse(limits::kRegexSize, mark.place());
      require_within(limits::kNesting, ++piece.depth, mark.place());
      repeat.parts.push_back(std::move(piece.regex));
      piece.regex = std::move(repeat);
    }
  }

  // Textbooks write (a+b)* for (a|b)*.
  void note_plus(const Scanner& plus) {
    if (has_noted_plus_ || !is_alphanumeric(in_.peek())) return;
    has_noted_plus_ = true;
    notes_->push_back({"“+” is read as “once or more”. For “or”, write “|”.", plus.place()});
  }

  bool accept_count(Regex& repeat) {
    if (in_.peek() != U'{' || !(is_digit(in_.peek(1)) || in_.peek(1) == U',')) return false;
    const Scanner start = in_;
    in_.take();
    repeat.most = repeat.least = in_.take_number();
    if (in_.accept(U',')) {
      in_.skip_blanks();
      repeat.most = is_digit(in_.peek()) ? std::optional(in_.take_number()) : std::nullopt;
    }
    if (!in_.accept(U'}')) in_.expected("“}” to close the number of repeats");
    if (repeat.most && *repeat.most < repeat.least) start.fail("Put the smaller number first.");
    return true;
  }

  Piece atom(std::size_t depth) {
    const Scanner start = in_;
    if (in_.accept(U'(')) {
      if (!in_.accept(U"?:") && in_.peek() == U'?') {
        in_.fail("Lookaround, flags and named groups are not supported. Use plain parentheses.");
      }
      Piece inside = choice(depth + 1);
      if (!in_.accept(U')')) start.fail("This parenthesis is never closed: a “)” is missing.");
      return inside;
    }
    if (in_.accept(U'∅')) return {{Kind::kChoice}};
    if (is_epsilon(in_.peek()) || in_.looks_at(U"\\epsilon") || in_.looks_at(U"\\varepsilon") ||
        in_.looks_at(U"\\lambda")) {
      if (in_.take() == U'\\') in_.take_while(is_ascii_letter);
      return {};
    }
    Word symbols;
    if (in_.accept(U'[')) {
      read_class(start, symbols);
    } else {
      refuse_operator();
      read_member(symbols);
    }
    std::ranges::sort(symbols);
    symbols.erase(std::ranges::unique(symbols).begin(), symbols.end());
    extend_alphabet(alphabet_, symbols);
    require_within(limits::kAlphabet, alphabet_.size(), start.place());
    return {{Kind::kSymbols, {symbols.begin(), symbols.end()}}, symbols.size()};
  }

  void refuse_operator() const {
    const char32_t c = in_.peek();
    const std::string escape = " Write " + cited(std::u32string{U'\\', c}) + " for the symbol.";
    if (is_one_of(c, U"*+?")) in_.fail(cited({&c, 1}) + " has nothing to repeat." + escape);
    if (is_one_of(c, U".Σ")) {
      in_.fail(cited({&c, 1}) + " could be itself or any symbol. List the symbols, as in [ab]." +
               escape);
    }
    if (c == U'^' || from_superscript(c)) {
      in_.fail("Write a number of repeats in braces, as in a{3}. For a^n, use a set: { a^n }." +
               escape);
    }
    if (is_space(c)) {
      in_.fail("This space could be a symbol or only layout. Leave it out, or write [ ] for it.");
    }
    if (c == U'{' && is_digit(in_.peek(1))) in_.fail("This count has nothing to repeat." + escape);
  }

  void read_member(Word& symbols) {
    if (const auto code = accept_character_code(in_)) {
      symbols += *code;
      return;
    }
    const Scanner start = in_;
    if (!in_.accept(U'\\')) {
      symbols += in_.take();
      return;
    }
    if (in_.at_end()) start.fail("A character is missing after this backslash.");
    const char32_t c = in_.take();
    for (const auto& [letter, ranges] : kClasses) {
      if (c != letter) continue;
      for (std::size_t i = 0; i < ranges.size(); i += 2)
        add_range(symbols, ranges[i], ranges[i + 1]);
      return;
    }
    if (is_ascii_letter(c) || is_digit(c)) {
      start.fail(cited(start.until(in_).rest()) +
                 " is unknown here. The escapes are \\d, \\w, \\s, " +
                 "\\n, \\t, \\x41, \\u{41}, and a backslash before punctuation.");
    }
    symbols += c;
  }

  void read_class(const Scanner& start, Word& symbols) {
    if (in_.peek() == U'^') {
      in_.fail("“[^” needs an alphabet to take the other symbols from. List those instead.");
    }
    while (!in_.accept(U']')) {
      if (in_.at_end()) start.fail("This bracket is never closed: a “]” is missing.");
      if (in_.looks_at(U"[:"))
        in_.fail("Named classes are not supported. Write a range such as a-z.");
      const Scanner member = in_;
      Word range;
      read_member(range);
      if (in_.peek() != U'-' || in_.peek(1) == U']' || in_.rest().size() == 1 || range.size() > 1) {
        symbols += range;
        continue;
      }
      in_.take();
      read_member(range);
      if (range.size() > 2 || range[0] > range[1]) {
        member.fail("A range goes from an earlier character to a later one, as in a-z.");
      }
      require_within(limits::kAlphabet, symbols.size() + (range[1] - range[0]), member.place());
      add_range(symbols, range[0], range[1]);
    }
    if (symbols.empty())
      start.fail("These brackets are empty. Write \\[\\] for the symbols, or ∅.");
  }

  Scanner in_;
  std::vector<Note>* notes_;
  Alphabet alphabet_;
  bool has_noted_plus_ = false;
};

}  // namespace

Regex read_regex(Scanner in, std::vector<Note>& notes) {
  in = in.trimmed();
  const Scanner start = in;
  if (!in.accept(U'/')) in.expected("“/”");
  const std::size_t close = in.rest().rfind(U'/');
  if (close == std::u32string_view::npos) {
    start.fail("This regular expression is never closed: its second “/” is missing.");
  }
  Scanner end = in;
  end.skip(close);
  const Scanner body = in.until(end);
  end.take();
  // These flags do not change what matches.
  end.take_while([](char32_t c) { return is_one_of(c, U"gu.;"); });
  end.skip_space();
  if (!end.at_end()) end.expected("nothing after the closing “/”");
  return RegexReader(body, notes).read();
}

}  // namespace exreg
