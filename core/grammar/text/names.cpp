#include "core/grammar/text/names.h"

#include <algorithm>

#include "core/support/characters.h"
#include "core/words/lexicon.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestName = 100;

bool is_name_character(char32_t c) { return is_alphanumeric(c) || c == U'_'; }

std::optional<std::u32string> accept_bracketed_name(Scanner& in) {
  Scanner ahead = in;
  if (!is_one_of(ahead.take(), U"<⟨〈")) return std::nullopt;
  const Scanner start = ahead;
  ahead.take_while(
      [](char32_t c) { return is_name_character(c) || is_blank(c) || is_one_of(c, U"-'.{}/"); });
  const std::u32string_view name = start.until(ahead).trimmed().rest();
  if (name.empty() || !is_alphanumeric(name[0]) || !is_one_of(ahead.take(), U">⟩〉")) {
    return std::nullopt;
  }
  in = ahead;
  return U"<" + std::u32string(name) + U">";
}

// _{1} is spelled _1, but _{p,q} needs its braces.
bool accept_script(Scanner& in, std::u32string& name) {
  Scanner ahead = in;
  const char32_t mark = ahead.take();
  if (!is_one_of(mark, U"_^") || !ahead.accept(U'{')) return false;
  const std::u32string script(
      ahead.take_while([](char32_t c) { return is_name_character(c) || is_one_of(c, U",-+"); }));
  if (script.empty() || !ahead.accept(U'}')) return false;
  name += mark;
  name += std::ranges::all_of(script, is_alphanumeric) ? script : U"{" + script + U"}";
  in = ahead;
  return true;
}

// S_{1} for S_1.
std::u32string with_braces(std::u32string name) {
  const std::size_t mark = name.find_last_of(U"_^");
  if (mark == std::u32string::npos || is_one_of(U'{', name)) return name;
  name.insert(std::min(name.find(U'\'', mark), name.size()), U"}");
  return name.insert(mark + 1, U"{");
}

}  // namespace

std::optional<std::u32string> accept_name(Scanner& in) {
  if (auto bracketed = accept_bracketed_name(in)) return bracketed;
  if (!is_letter(in.peek()) && in.peek() != U'_') return std::nullopt;
  Scanner ahead = in;
  std::u32string name;
  while (name.size() <= kLongestName) {
    if (accept_script(ahead, name)) continue;
    const char32_t c = ahead.peek();
    const bool joins = is_one_of(c, U"-/^") && is_alphanumeric(ahead.peek(1));
    if (!is_name_character(c) && c != U'\'' && !joins) {
      in = ahead;
      return name;
    }
    name += ahead.take();
  }
  return std::nullopt;
}

bool is_short_name(std::u32string_view name) {
  return is_letter(name[0]) && (name.size() == 1 || !is_letter(name[1]));
}

Nonterminal Names::add(const std::u32string& name) {
  if (const auto known = find(name)) return *known;
  const auto nonterminal = static_cast<Nonterminal>(names_.size());
  names_.push_back(name);
  for (const std::u32string& spelling : {name, with_braces(name)}) {
    spellings_.emplace(spelling, nonterminal);
    lengths_.insert(spelling.size());
  }
  initials_.insert(name[0]);
  return nonterminal;
}

Nonterminal Names::add_helper(Nonterminal parent) {
  std::u32string stem = names_[parent];
  std::erase_if(stem, [](char32_t c) { return !is_alphanumeric(c); });
  for (std::size_t number = names_.size();; ++number) {
    const std::u32string name = stem + U"_" + from_utf8(std::to_string(number));
    if (!find(name)) return add(name);
  }
}

std::optional<Nonterminal> Names::find(std::u32string_view name) const {
  const auto found = spellings_.find(std::u32string(name));
  if (found == spellings_.end()) return std::nullopt;
  return found->second;
}

std::optional<Nonterminal> Names::accept(Scanner& in) const {
  Scanner ahead = in;
  if (const auto bracketed = accept_bracketed_name(ahead)) {
    const auto found = find(*bracketed);
    if (found) in = ahead;
    return found;
  }
  if (!initials_.contains(in.peek())) return std::nullopt;
  for (const std::size_t length : lengths_) {
    if (length > in.rest().size()) continue;
    if (const auto found = find(in.rest().substr(0, length))) {
      in.skip(length);
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace exreg
