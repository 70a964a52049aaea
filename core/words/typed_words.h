#pragma once

// Test strings and lists of examples as people type them.

#include <string_view>
#include <vector>

#include "core/words/lexicon.h"

namespace exreg {

// `alphabet` is the target's, or empty if there is none. It decides what is decoration: ε and its
// other spellings, quotes and spaces are read as such only where they are not symbols. For a spaced
// lexicon, "id+id" is read as "id + id". Throws InputError.
Word read_word(std::string_view text, const Lexicon& lexicon, const Alphabet& alphabet);

// One string to a line, or separated by commas where the comma is no symbol. Blank lines, comments
// and a title are skipped. Throws InputError.
std::vector<Word> read_words(std::string_view text, const Lexicon& lexicon,
                             const Alphabet& alphabet);

}  // namespace exreg
