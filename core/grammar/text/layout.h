#pragma once

// Cuts a grammar's text into titles and rules. What the right-hand sides say is left for later,
// since it depends on which names have rules.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/support/scanner.h"

namespace exreg {

// The kinds of arrow, from the surest sign of a rule to the least sure.
enum class Arrow : std::uint8_t { kThin, kBnf, kDouble, kAssign, kColon, kEquals };

struct RuleText {
  std::u32string head;
  Place place;
  Scanner body;            // may run over several lines
  char32_t separator = 0;  // the mark that parted it from the next rule on its line
};

struct Layout {
  Arrow arrow = Arrow::kThin;
  std::vector<Scanner> titles;  // and %start
  std::vector<RuleText> rules;
  bool has_end_marks = false;  // as in Grammophone and Yacc
};

// The arrow that starts here, if any.
std::optional<Arrow> accept_arrow(Scanner& in);

// The text has no comments, and must outlive the result. Throws InputError.
Layout lay_out(const Text& text);

}  // namespace exreg
