#pragma once

// The Boolean circuit of section 3.1, which decides x ∈ ⟦e⟧ from the answers to queries.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/expression/expression.h"
#include "core/oracle/oracle.h"
#include "core/words/lexicon.h"

namespace exreg {

enum class GateKind : std::uint8_t { kInput, kConstant, kNot, kAnd, kOr };

// Stands for "word ∈ ⟦expression⟧" or, with a `split`, for one way in which that can hold.
struct Gate {
  GateKind kind = GateKind::kConstant;
  const Expression* expression = nullptr;  // a part of the circuit's expression
  Word word;
  std::optional<std::size_t> split;  // the length of the first part
  std::vector<std::size_t> inputs;   // earlier gates
  bool value = false;

  // The string that an input puts to the oracle.
  [[nodiscard]] Word query() const { return expression->context.around(word); }
};

// Inputs come before the gates that use them, and the last gate is the output.
using Circuit = std::vector<Gate>;

// There is one gate for each pair of a subexpression and a string that the answer depends on. Only
// the constants have their values yet. The circuit points into `e`. Throws an InputError past
// limits::kGates.
Circuit build_circuit(const Expression& e, WordView x);

// Sets every gate's value, and returns the output's.
bool evaluate(Circuit& circuit, const Membership& language);

// The same truth function with the constants worked out: "aaabbb ∈ L ∧ ab ∉ L ∧ aab ∉ L". Nothing
// if that is too long to read, since a formula cannot share gates.
std::optional<std::string> to_formula(const Circuit& circuit, const Lexicon& lexicon);

}  // namespace exreg
