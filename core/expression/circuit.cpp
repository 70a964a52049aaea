#include "core/expression/circuit.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/expression/print.h"
#include "core/support/joined.h"
#include "core/support/limits.h"

namespace exreg {
namespace {

class Builder {
 public:
  std::size_t gate_for(const Expression& e, WordView y) {
    std::pair key(number_of(e), Word(y));
    if (const auto known = gates_.find(key); known != gates_.end()) return known->second;
    Gate gate{.expression = &e, .word = Word(y)};
    connect(gate);
    return gates_[std::move(key)] = add(std::move(gate));
  }

  Circuit finish() && { return std::move(circuit_); }

 private:
  void connect(Gate& gate) {
    const Expression& e = *gate.expression;
    const WordView y = gate.word;
    switch (e.op) {
      case Operator::kQuery:
        gate.kind = GateKind::kInput;
        break;
      case Operator::kEmpty:
        break;
      case Operator::kEpsilon:
        gate.value = y.empty();
        break;
      case Operator::kSymbol:
        gate.value = y == WordView(&e.symbol, 1);
        break;
      case Operator::kNot:
        gate.kind = GateKind::kNot;
        gate.inputs = {gate_for(e.operands[0], y)};
        break;
      case Operator::kAnd:
      case Operator::kOr:
        gate.kind = e.op == Operator::kAnd ? GateKind::kAnd : GateKind::kOr;
        gate.inputs = {gate_for(e.operands[0], y), gate_for(e.operands[1], y)};
        break;
      case Operator::kConcat:
        connect_splits(gate, e.operands[1], 0);
        break;
      case Operator::kStar:
        gate.value = y.empty();
        if (!y.empty()) connect_splits(gate, e, 1);
        break;
      case Operator::kQuotient:
        connect_powers(gate, 1, 1);
        break;
      case Operator::kPump:
        connect_powers(gate, 0, y.size() + 1);
        break;
    }
  }

  // An OR of one AND for each split. Short suffixes go first, which keeps a star's recursion flat.
  void connect_splits(Gate& gate, const Expression& suffixes, std::size_t shortest_prefix) {
    const WordView y = gate.word;
    gate.kind = GateKind::kOr;
    for (std::size_t i = y.size() + 1; i-- > shortest_prefix;) {
      gate.inputs.push_back(add({.kind = GateKind::kAnd,
                                 .expression = gate.expression,
                                 .word = gate.word,
                                 .split = i,
                                 .inputs = {gate_for(gate.expression->operands[0], y.substr(0, i)),
                                            gate_for(suffixes, y.substr(i))}}));
    }
    std::ranges::reverse(gate.inputs);
  }

  // An AND over uⁿ y vⁿ.
  void connect_powers(Gate& gate, std::size_t least, std::size_t most) {
    const Expression& e = *gate.expression;
    gate.kind = GateKind::kAnd;
    for (std::size_t n = least; n <= most; ++n) {
      const Context power{repeat(e.context.left, n), repeat(e.context.right, n)};
      gate.inputs.push_back(gate_for(e.operands[0], power.around(gate.word)));
    }
  }

  std::size_t add(Gate gate) {
    require_within(limits::kGates, circuit_.size() + 1);
    require_within(limits::kGateString, gate.word.size());
    circuit_.push_back(std::move(gate));
    return circuit_.size() - 1;
  }

  // Equal subexpressions share their gates.
  std::size_t number_of(const Expression& e) {
    const auto is_same = [&](const Expression* seen) { return seen == &e || *seen == e; };
    const std::size_t number = std::ranges::find_if(seen_, is_same) - seen_.begin();
    if (number == seen_.size()) seen_.push_back(&e);
    return number;
  }

  Circuit circuit_;
  std::vector<const Expression*> seen_;
  std::map<std::pair<std::size_t, Word>, std::size_t> gates_;
};

// A conjunction or disjunction. An empty one is a constant: true and false respectively.
struct Formula {
  bool is_conjunction = true;
  std::vector<std::string> terms;
  bool is_too_long = false;

  [[nodiscard]] bool is_constant() const { return terms.empty() && !is_too_long; }
  [[nodiscard]] std::string text() const {
    if (terms.empty()) return is_conjunction ? "⊤" : "⊥";
    return joined(terms, is_conjunction ? " ∧ " : " ∨ ");
  }
};

Formula combine(bool is_conjunction, const std::vector<const Formula*>& parts) {
  constexpr std::size_t kLongest = 600;
  Formula whole{.is_conjunction = is_conjunction};
  const auto add = [&](const std::string& term) {
    if (std::ranges::find(whole.terms, term) == whole.terms.end()) whole.terms.push_back(term);
  };
  std::vector<const Formula*> open;
  for (const Formula* part : parts) {
    if (!part->is_constant()) {
      open.push_back(part);
    } else if (part->is_conjunction != is_conjunction) {
      return *part;
    }
  }
  if (open.size() == 1) return *open[0];
  for (const Formula* part : open) {
    if (part->is_conjunction == is_conjunction || part->terms.size() == 1) {
      std::ranges::for_each(part->terms, add);
    } else {
      add("(" + part->text() + ")");
    }
    if (part->is_too_long || whole.text().size() > kLongest) return {.is_too_long = true};
  }
  return whole;
}

}  // namespace

Circuit build_circuit(const Expression& e, WordView x) {
  require_within(limits::kGateString, x.size());
  Builder builder;
  builder.gate_for(e, x);
  return std::move(builder).finish();
}

bool evaluate(Circuit& circuit, const Membership& language) {
  const auto is_on = [&](std::size_t input) { return circuit[input].value; };
  for (Gate& gate : circuit) {
    switch (gate.kind) {
      case GateKind::kInput:
        gate.value = language(gate.query());
        break;
      case GateKind::kConstant:
        break;
      case GateKind::kNot:
        gate.value = !is_on(gate.inputs[0]);
        break;
      case GateKind::kAnd:
        gate.value = std::ranges::all_of(gate.inputs, is_on);
        break;
      case GateKind::kOr:
        gate.value = std::ranges::any_of(gate.inputs, is_on);
        break;
    }
  }
  return circuit.back().value;
}

std::optional<std::string> to_formula(const Circuit& circuit, const Lexicon& lexicon) {
  // For each gate, a formula that says it is off and one that says it is on.
  std::vector<std::array<Formula, 2>> formulas;
  const auto formula_for = [&](const Gate& gate, bool on) -> Formula {
    if (gate.kind == GateKind::kConstant) return {.is_conjunction = gate.value == on};
    if (gate.kind == GateKind::kNot) return formulas[gate.inputs[0]].at(on ? 0 : 1);
    if (gate.kind == GateKind::kInput) {
      return {.terms = {word_to_text(gate.query(), lexicon) + (on ? " ∈ L" : " ∉ L")}};
    }
    std::vector<const Formula*> parts;
    parts.reserve(gate.inputs.size());
    for (const std::size_t input : gate.inputs) parts.push_back(&formulas[input].at(on ? 1 : 0));
    return combine((gate.kind == GateKind::kAnd) == on, parts);
  };
  for (const Gate& gate : circuit) {
    formulas.push_back({formula_for(gate, false), formula_for(gate, true)});
  }
  const Formula& output = formulas.back()[1];
  return output.is_too_long ? std::nullopt : std::optional(output.text());
}

}  // namespace exreg
