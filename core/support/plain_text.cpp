#include "core/support/plain_text.h"

#include "core/support/characters.h"
#include "core/support/latex.h"
#include "core/support/quotes.h"

namespace exreg {
namespace {

char32_t plain_character(char32_t c) {
  if (c < 0x80) return c;
  if (is_one_of(c, U"′’‘´ʹ")) return U'\'';
  if (is_one_of(c, U"−–—‐‑")) return U'-';
  if (is_one_of(c, U"∣│｜¦ǀ")) return U'|';
  if (is_one_of(c, U"∗⋆")) return U'*';
  return from_math_style(c);
}

template <class Lower>
bool accept_script(Scanner& in, Lower lower, std::u32string_view opening, Text& out) {
  if (!lower(in.peek())) return false;
  out.append(opening, in.place());
  while (const auto c = lower(in.peek())) {
    out.append({&*c, 1}, in.place());
    in.take();
  }
  out.append(U"}", in.place());
  return true;
}

}  // namespace

Text plain_text(const Text& text) {
  const Text printed = from_latex(text);
  Text out;
  for (Scanner in(printed); !in.at_end();) {
    Scanner end = in;
    skip_piece(end);
    Scanner piece = in.until(end);
    if (is_quote(in.peek()) && piece.rest().size() > 1) {
      out.append(piece);
      in = end;
    }
    while (in.offset() < end.offset()) {
      if (accept_script(in, from_subscript, U"_{", out)) continue;
      if (accept_script(in, from_superscript, U"^{", out)) continue;
      const Place place = in.place();
      const char32_t c = plain_character(in.take());
      out.append({&c, 1}, place);
    }
  }
  return out;
}

}  // namespace exreg
