#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/word.h"

namespace exreg {

std::string to_utf8(std::u32string_view characters);
std::u32string from_utf8(std::string_view text);

// How symbols are written. A character is its own symbol; a terminal of several characters, such
// as `id`, gets a number past Unicode's. With such a terminal, words have spaces between symbols.
class Lexicon {
 public:
  // The symbol for a terminal, which is added if new.
  Symbol symbol(std::u32string_view terminal);
  [[nodiscard]] std::optional<Symbol> find(std::u32string_view terminal) const;
  [[nodiscard]] bool is_spaced() const { return !terminals_.empty(); }

  [[nodiscard]] std::string spell(Symbol symbol) const;
  // ε is the empty text.
  [[nodiscard]] std::string spell(WordView word) const;
  // The inverse of spell. A terminal that the lexicon lacks is read as a symbol of no language.
  [[nodiscard]] Word read(std::string_view text) const;

 private:
  std::vector<std::u32string> terminals_;
};

}  // namespace exreg
