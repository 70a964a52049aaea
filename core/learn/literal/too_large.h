#pragma once

#include <stdexcept>
#include <string>

#include "core/learn/literal/counts.h"

namespace exreg {

// A literal learner declines a step that would not fit in memory. The message gives the count.
class StepTooLarge : public std::runtime_error {
 public:
  StepTooLarge(std::size_t step, const GrammarSize& size);
  // For an example that is too long for its substrings even to be counted.
  StepTooLarge(std::size_t step, std::size_t length);
};

}  // namespace exreg
