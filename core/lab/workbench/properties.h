#pragma once

// The talk's six properties of a grammar, within bounds. With ▷ and ◁ relative to L(G), each asks
// for finitely many contexts (FCP) or strings (FKP) per nonterminal B, whose set is
//   strong: L(G,B);   weak: L(G,B)▷◁;   very weak: part of some sound pre-fixed point.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/lab/workbench/bench.h"
#include "core/learn/hypothesis.h"

namespace exreg {

// kFails means that nothing within the bounds will do; kUndecided, that the work ran out.
enum class Finding : std::uint8_t { kHolds, kFails, kUndecided };

struct Property {
  Finding finding = Finding::kUndecided;
  std::vector<Meaning> meanings;  // if it holds, one per nonterminal
  std::string summary;
};

struct Strengths {
  Property strong;
  Property weak;
  Property very_weak;
};

struct Properties {
  Strengths context;
  Strengths kernel;
  std::string summary;
  std::string bounds;
};

// Up to k contexts or strings per nonterminal, of up to `length` symbols. The bench's grammar must
// be trimmed, and generate its language. Its work is renewed for each search.
Properties test_properties(Bench& bench, std::size_t k, std::size_t length);

}  // namespace exreg
