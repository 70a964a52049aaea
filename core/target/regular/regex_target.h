#pragma once

#include "core/target/grammar_target.h"
#include "core/target/regular/lazy_dfa.h"

namespace exreg {

// An automaton decides membership; members come from a grammar of the same language.
class RegexTarget : public GrammarTarget {
 public:
  explicit RegexTarget(const Regex& regex)
      : GrammarTarget(to_grammar(regex)), dfa_(regex, GrammarTarget::alphabet()) {}

  bool contains(WordView x) override { return dfa_.accepts(x); }
  [[nodiscard]] const Grammar* grammar() const override { return nullptr; }
  std::optional<Dfa> minimal_dfa(Work& work) override {
    return minimise(dfa_.complete(work), work);
  }

 private:
  LazyDfa dfa_;
};

}  // namespace exreg
