#pragma once

// Classes of characters, as far as our notations tell them apart.

#include <optional>
#include <string>
#include <string_view>

namespace exreg {

constexpr bool is_one_of(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

constexpr bool contains(std::u32string_view text, std::u32string_view part) {
  return text.find(part) != std::u32string_view::npos;
}

constexpr bool is_line_end(char32_t c) {
  return (c >= U'\n' && c <= U'\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

// A space of any width within a line.
constexpr bool is_blank(char32_t c) {
  if (c < 0x80) return c == U' ' || c == U'\t';
  return is_one_of(c, U"\u00A0\u202F\u205F\u3000") || (c >= 0x2000 && c <= 0x200A);
}

constexpr bool is_space(char32_t c) { return is_blank(c) || is_line_end(c); }

// Byte-order marks, zero-width spaces, soft hyphens and direction marks, which come along unseen
// with pasted text.
constexpr bool is_invisible(char32_t c) {
  if (c < 0x80) return false;
  return is_one_of(c, U"\uFEFF\u200B\u200E\u200F\u00AD") || (c >= 0x2060 && c <= 0x2064) ||
         (c >= 0x202A && c <= 0x202E);
}

// What a printed text must spell with a code, since it would not show.
constexpr bool is_unseen(char32_t c) {
  return c < U' ' || (c >= 0x7F && c < 0xA0) || is_invisible(c) || (is_space(c) && c != U' ');
}

constexpr bool is_digit(char32_t c) { return c >= U'0' && c <= U'9'; }
constexpr bool is_capital(char32_t c) { return c >= U'A' && c <= U'Z'; }
constexpr bool is_small_letter(char32_t c) { return c >= U'a' && c <= U'z'; }
constexpr bool is_ascii_letter(char32_t c) { return is_capital(c) || is_small_letter(c); }

// Latin, Greek, Cyrillic, Hebrew, Arabic, Indic, kana, Han and Hangul.
constexpr bool is_letter(char32_t c) {
  return is_ascii_letter(c) || (c >= 0xC0 && c <= 0x2AF && c != U'×' && c != U'÷') ||
         (c >= 0x370 && c <= 0x10FF) || (c >= 0x1E00 && c <= 0x1FFF) ||
         (c >= 0x3040 && c <= 0xD7AF);
}

constexpr bool is_alphanumeric(char32_t c) { return is_letter(c) || is_digit(c); }

constexpr char32_t to_small(char32_t c) { return is_capital(c) ? c - U'A' + U'a' : c; }

std::u32string to_small(std::u32string_view text);

// The letters that stand for the empty string.
constexpr bool is_epsilon(char32_t c) { return is_one_of(c, U"εϵɛƐєЄℇλΛ"); }
// One of those letters, or a word such as "eps" in any case.
bool names_epsilon(std::u32string_view word);

// Whether first-last is a range of digits, of capitals or of small letters.
constexpr bool is_range(char32_t first, char32_t last) {
  return first < last &&
         ((is_digit(first) && is_digit(last)) || (is_capital(first) && is_capital(last)) ||
          (is_small_letter(first) && is_small_letter(last)));
}

// 2 for ², n for ⁿ.
std::optional<char32_t> from_superscript(char32_t c);
// 1 for ₁, a for ₐ.
std::optional<char32_t> from_subscript(char32_t c);
// S for 𝑆 and ε for 𝜀: slides and PDF files hold formulas in Unicode's mathematical alphabets.
char32_t from_math_style(char32_t c);

}  // namespace exreg
