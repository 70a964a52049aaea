#pragma once

// The names of nonterminals: S, NP, E', S_1, noun-phrase, <expr>.

#include <ankerl/unordered_dense.h>

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/support/scanner.h"

namespace exreg {

// The name that starts here, in one spelling for all that mean the same: S_{1} gives S_1, and
// ⟨ expr ⟩ gives <expr>. Without one, the scanner stays where it is.
std::optional<std::u32string> accept_name(Scanner& in);

// One letter, with any primes, digits or subscript: the kind of name that is written with no
// spaces around it.
bool is_short_name(std::u32string_view name);

// The nonterminals of one grammar.
class Names {
 public:
  Nonterminal add(const std::u32string& name);
  // A nonterminal that no text refers to, named after another.
  Nonterminal add_helper(Nonterminal parent);

  [[nodiscard]] std::optional<Nonterminal> find(std::u32string_view name) const;
  // The longest name that starts here.
  std::optional<Nonterminal> accept(Scanner& in) const;

  const std::u32string& operator[](Nonterminal nonterminal) const { return names_[nonterminal]; }
  [[nodiscard]] const std::vector<std::u32string>& all() const { return names_; }

 private:
  std::vector<std::u32string> names_;
  ankerl::unordered_dense::map<std::u32string, Nonterminal> spellings_;
  std::set<std::size_t, std::greater<>> lengths_;
  ankerl::unordered_dense::set<char32_t> initials_;
};

}  // namespace exreg
