#pragma once

// Counts the short strings on which hypotheses are wrong, all on the same strings, for a chart.

#include <vector>

#include "core/grammar/grammar.h"
#include "core/lab/language.h"

namespace exreg {

struct Errors {
  struct Side {
    std::size_t count = 0;
    std::vector<Word> shortest;
  };
  std::size_t length = 0;  // all strings up to this length are counted
  Side missing;
  Side surplus;
  bool exact = true;  // or else the surplus is too large to count, and this is a lower bound
};

class ErrorCounter {
 public:
  // Both throw OutOfWork.
  explicit ErrorCounter(const Language& language);
  Errors count(const Grammar& grammar);

 private:
  std::size_t length_ = 0;
  std::vector<Word> members_;  // all up to that length, in shortlex order
  Grammar last_grammar_;       // most steps keep the grammar of the step before
  Errors last_errors_;
};

}  // namespace exreg
