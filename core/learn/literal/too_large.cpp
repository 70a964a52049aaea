#include "core/learn/literal/too_large.h"

#include "core/support/numerals.h"

namespace exreg {
namespace {

std::string grouped(const Natural& number) { return with_commas(number.decimal()); }

std::string message(std::size_t step, const std::string& cause) {
  return "Step " + std::to_string(step + 1) + " is too large for this engine: " + cause +
         ". Try the guided engine, which examines only a few of them, or a smaller k or r.";
}

}  // namespace

StepTooLarge::StepTooLarge(std::size_t step, const GrammarSize& size)
    : std::runtime_error(message(step, "it has " + grouped(size.nonterminals) +
                                           " nonterminals and " + grouped(size.candidates()) +
                                           " candidate productions")) {}

StepTooLarge::StepTooLarge(std::size_t step, std::size_t length)
    : std::runtime_error(
          message(step, "an example of " + grouped(length) + " symbols has too many substrings")) {}

}  // namespace exreg
