#include "core/words/lexicon.h"

#include <utf8.h>

#include <algorithm>

namespace exreg {
namespace {

constexpr Symbol kUnknown = 0x110000;
constexpr Symbol kFirstTerminal = kUnknown + 1;

}  // namespace

std::string to_utf8(std::u32string_view characters) { return utf8::utf32to8(characters); }

std::u32string from_utf8(std::string_view text) { return utf8::utf8to32(text); }

Symbol Lexicon::symbol(std::u32string_view terminal) {
  if (const auto known = find(terminal)) return *known;
  terminals_.emplace_back(terminal);
  return kFirstTerminal + terminals_.size() - 1;
}

std::optional<Symbol> Lexicon::find(std::u32string_view terminal) const {
  if (terminal.size() == 1) return terminal[0];
  const auto found = std::ranges::find(terminals_, terminal);
  if (found == terminals_.end()) return std::nullopt;
  return kFirstTerminal + (found - terminals_.begin());
}

std::string Lexicon::spell(Symbol symbol) const {
  if (symbol == kUnknown) return "?";
  return to_utf8(symbol < kUnknown ? WordView(&symbol, 1) : terminals_[symbol - kFirstTerminal]);
}

std::string Lexicon::spell(WordView word) const {
  std::string text;
  for (const Symbol symbol : word) {
    if (is_spaced() && !text.empty()) text += ' ';
    text += spell(symbol);
  }
  return text;
}

Word Lexicon::read(std::string_view text) const {
  Word characters = from_utf8(text);
  if (!is_spaced()) return characters;
  Word word;
  for (std::size_t begin = 0; begin < characters.size();) {
    const std::size_t end = std::min(characters.find(U' ', begin), characters.size());
    const WordView terminal = WordView(characters).substr(begin, end - begin);
    if (!terminal.empty()) word += find(terminal).value_or(kUnknown);
    begin = end + 1;
  }
  return word;
}

}  // namespace exreg
