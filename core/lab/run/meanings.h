#pragma once

// The sets that nonterminals stand for, whichever engine made them.

#include <span>

#include "core/expression/denotations.h"
#include "core/learn/evidence.h"
#include "core/learn/refutation.h"

namespace exreg {

class Meanings {
 public:
  // K▷◁ is out of reach, so a kernel stands for the strings accepted by those contexts of
  // `examples` that accept all of it. That can be too many strings, but never too few.
  Meanings(Oracle& oracle, std::span<const Word> examples)
      : denotations_(oracle), evidence_(examples, oracle) {}

  // The test lives as long as this object.
  Membership membership(const Meaning& meaning);
  Evidence& evidence() { return evidence_; }

 private:
  Denotations denotations_;
  Evidence evidence_;
};

}  // namespace exreg
