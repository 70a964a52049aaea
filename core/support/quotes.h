#pragma once

// Quoted text and backslash escapes, as Yacc, NLTK, Grammophone and word processors write them.

#include <optional>
#include <string>

#include "core/support/scanner.h"

namespace exreg {

bool is_quote(char32_t c);

// The content of the quotation that starts here and closes on this line. Without one, the scanner
// stays where it is.
std::optional<std::u32string> accept_quoted(Scanner& in);

// The inverse, with escapes that Grammophone knows too.
std::u32string quoted(std::u32string_view content);

// \n, \t, \x41, \u0041, \u{41} and the like. Without one, the scanner stays where it is.
std::optional<char32_t> accept_character_code(Scanner& in);
// The inverse.
std::u32string character_code(char32_t c);

// Moves past a quotation, a word with its primes, or else one character, so that a search sees
// neither the inside of a quotation nor the prime of E' as the start of one.
void skip_piece(Scanner& in);

}  // namespace exreg
