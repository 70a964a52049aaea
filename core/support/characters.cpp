#include "core/support/characters.h"

namespace exreg {
namespace {

std::optional<char32_t> translate(char32_t c, std::u32string_view from, std::u32string_view to) {
  const std::size_t index = c < 0x80 ? std::u32string_view::npos : from.find(c);
  if (index == std::u32string_view::npos) return std::nullopt;
  return to[index];
}

}  // namespace

std::u32string to_small(std::u32string_view text) {
  std::u32string small(text);
  for (char32_t& c : small) c = to_small(c);
  return small;
}

bool names_epsilon(std::u32string_view word) {
  if (word.size() == 1) return is_epsilon(from_math_style(word[0]));
  const std::u32string small = to_small(word.substr(word.starts_with(U'\\') ? 1 : 0, 12));
  return small == U"eps" || small == U"epsilon" || small == U"varepsilon" || small == U"lambda" ||
         small == U"%empty" || small == U"(empty)" || small == U"<empty>" || small == U"<epsilon>";
}

std::optional<char32_t> from_superscript(char32_t c) {
  return translate(c, U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ𐞥ʳˢᵗᵘᵛʷˣʸᶻᴿᴹᴺ",
                   U"0123456789+-()abcdefghijklmnopqrstuvwxyzRMN");
}

std::optional<char32_t> from_subscript(char32_t c) {
  return translate(c, U"₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", U"0123456789aehijklmnoprstuvx");
}

char32_t from_math_style(char32_t c) {
  // Each style repeats one of these runs.
  constexpr std::u32string_view kLatin = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  constexpr std::u32string_view kGreek =
      U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";
  if (c == U'ℎ') return U'h';
  if (c >= 0x1D400 && c < 0x1D6A4) return kLatin[(c - 0x1D400) % kLatin.size()];
  if (c >= 0x1D6A8 && c < 0x1D7CA) return kGreek[(c - 0x1D6A8) % kGreek.size()];
  if (c >= 0x1D7CE && c < 0x1D800) return U'0' + (c - 0x1D7CE) % 10;
  return c;
}

}  // namespace exreg
