#include "core/support/quotes.h"

#include <algorithm>
#include <array>

#include "core/support/characters.h"

namespace exreg {
namespace {

constexpr std::u32string_view kHexDigits = U"0123456789abcdef";
constexpr std::u32string_view kControlLetters = U"ntrfv";
constexpr std::u32string_view kControls = U"\n\t\r\f\v";
// No terminal is this long, and the bound keeps a line of unclosed quotes from taking long.
constexpr std::size_t kLongestQuotation = 1000;

// Each opening mark, with the marks that may close it.
constexpr auto kQuotes = std::to_array<Spelling<std::u32string_view>>({
    {U"'", U"'"},
    {U"\"", U"\""},
    {U"‘", U"’‘'"},
    {U"“", U"”“\""},
    {U"”", U"”"},
    {U"„", U"“”"},
});

std::optional<char32_t> hexadecimal(std::u32string_view digits) {
  if (digits.empty() || digits.size() > 6) return std::nullopt;
  char32_t code = 0;
  for (const char32_t digit : digits) {
    const std::size_t value = kHexDigits.find(to_small(digit));
    if (value == std::u32string_view::npos) return std::nullopt;
    code = code * 16 + value;
  }
  if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  return code;
}

// NLTK has no escapes, so there '\' is a backslash.
bool escapes_next(const Scanner& in, std::u32string_view closers) {
  if (in.peek() != U'\\' || !is_one_of(in.peek(1), U"\\'\"")) return false;
  const char32_t after = in.peek(2);
  return !is_one_of(in.peek(1), closers) ||
         !(after == Scanner::kEnd || is_space(after) || after == U'|');
}

}  // namespace

bool is_quote(char32_t c) {
  return std::ranges::any_of(kQuotes, [&](const auto& quote) { return quote.text[0] == c; });
}

std::optional<std::u32string> accept_quoted(Scanner& in) {
  if (in.accept(U"'''")) return U"'";
  if (in.accept(U"\"\"\"")) return U"\"";
  Scanner ahead = in;
  const auto closers = ahead.accept_any(kQuotes);
  if (!closers) return std::nullopt;
  std::u32string content;
  while (!is_one_of(ahead.peek(), *closers)) {
    if (ahead.at_end() || ahead.peek() == U'\n' || content.size() > kLongestQuotation) {
      return std::nullopt;
    }
    if (const auto code = accept_character_code(ahead)) {
      content += *code;
    } else {
      if (escapes_next(ahead, *closers)) ahead.take();
      content += ahead.take();
    }
  }
  ahead.take();
  in = ahead;
  return content;
}

std::u32string quoted(std::u32string_view content) {
  const char32_t quote = is_one_of(U'\'', content) ? U'"' : U'\'';
  std::u32string text(1, quote);
  for (const char32_t c : content) {
    if (c == U'\\') text += c;
    text += is_unseen(c) || c == quote ? character_code(c) : std::u32string(1, c);
  }
  return text + quote;
}

std::optional<char32_t> accept_character_code(Scanner& in) {
  if (in.peek() != U'\\') return std::nullopt;
  Scanner ahead = in;
  ahead.take();
  const char32_t kind = ahead.take();
  std::optional<char32_t> code;
  if (is_one_of(kind, kControlLetters)) {
    code = kControls[kControlLetters.find(kind)];
  } else if (kind == U'u' && ahead.accept(U'{')) {
    code = hexadecimal(ahead.take_while(is_alphanumeric));
    if (!ahead.accept(U'}')) return std::nullopt;
  } else if (kind == U'u' || kind == U'x') {
    const std::size_t digits = kind == U'u' ? 4 : 2;
    if (ahead.rest().size() >= digits) code = hexadecimal(ahead.rest().substr(0, digits));
    ahead.skip(digits);
  }
  if (code) in = ahead;
  return code;
}

std::u32string character_code(char32_t c) {
  if (is_one_of(c, kControls)) return {U'\\', kControlLetters[kControls.find(c)]};
  std::u32string digits;
  for (char32_t rest = c; rest != 0 || digits.size() < 2; rest /= 16) {
    digits.insert(digits.begin(), kHexDigits[rest % 16]);
  }
  return digits.size() == 2 ? U"\\x" + digits : U"\\u{" + digits + U"}";
}

void skip_piece(Scanner& in) {
  const auto is_in_word = [](char32_t c) {
    return is_alphanumeric(c) || c == U'}' || from_subscript(c) || from_math_style(c) != c;
  };
  if (!in.take_while(is_in_word).empty()) {
    in.take_while([](char32_t c) { return is_one_of(c, U"'’‘"); });
  } else if (!accept_quoted(in)) {
    in.take();
  }
}

}  // namespace exreg
