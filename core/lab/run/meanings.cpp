#include "core/lab/run/meanings.h"

namespace exreg {

Membership Meanings::membership(const Meaning& meaning) {
  if (const auto* e = std::get_if<Expression>(&meaning)) {
    return
        [this, set = denotations_.intern(*e)](WordView x) { return denotations_.contains(set, x); };
  }
  return [this, meaning](WordView x) { return evidence_.contains(meaning, x); };
}

}  // namespace exreg
