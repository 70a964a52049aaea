#pragma once

// The smallest parts of an expression's text: signs, names and terminals.

#include <optional>

#include "core/expression/read.h"
#include "core/expression/spellings.h"

namespace exreg {

// Every method first skips space, and consumes nothing more unless it matches.
class ExpressionTokens {
 public:
  ExpressionTokens(const Scanner& text, const Lexicon& lexicon, const ExpressionScope& scope)
      : text_(text), lexicon_(&lexicon), scope_(&scope) {}

  Scanner& next();
  bool accept(spellings::Sign sign);
  bool looks_at(spellings::Sign sign);
  // "pump(" or "quotient(".
  std::optional<Operator> accept_call();
  const Expression* accept_name();
  // One bare terminal or one quotation. `also` lists reserved characters that count as terminals.
  std::optional<Word> accept_terminals(std::u32string_view also = {});

 private:
  std::optional<spellings::Sign> accept_sign();
  [[nodiscard]] bool can_spell(std::u32string_view text) const;
  [[nodiscard]] Word terminals(std::u32string_view characters, const Scanner& where) const;

  Scanner text_;
  const Lexicon* lexicon_;
  const ExpressionScope* scope_;
};

}  // namespace exreg
