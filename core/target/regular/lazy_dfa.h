#pragma once

// The subset construction on Thompson's automaton, carried out only as far as strings lead it.

#include <cstdint>
#include <vector>

#include "core/target/regular/dfa.h"
#include "core/target/regular/regex.h"
#include "core/words/word_table.h"

namespace exreg {

class LazyDfa {
 public:
  // The alphabet holds the regex's symbols.
  LazyDfa(const Regex& regex, Alphabet alphabet);

  // Memory stays bounded: the states are forgotten when there are too many.
  bool accepts(WordView x);
  // Every state. Throws OutOfWork, or an InputError past limits::kDfaStates.
  Dfa complete(Work& work);

 private:
  using Node = char32_t;  // so that a set of nodes is a Word, which can be interned
  using State = Dfa::State;

  // Reads one of `symbols` or, if there are none, nothing.
  struct NodeEdges {
    Alphabet symbols;
    std::vector<Node> next;
  };

  Node add_node(NodeEdges edges);
  // The node from which the regex leads to `after`.
  Node compile(const Regex& regex, Node after);
  // The state of all that these nodes lead to without reading.
  State state_of(Word nodes);
  State step(State state, std::size_t column);
  void forget();

  Alphabet alphabet_;
  std::vector<std::uint32_t> ascii_columns_;
  std::vector<NodeEdges> nodes_;  // node 0 accepts
  Node first_node_;
  std::vector<std::uint64_t> visits_;
  std::uint64_t visit_ = 0;

  WordTable states_;  // state 0 is the start
  std::vector<State> next_;
  std::size_t cells_ = 0;
};

}  // namespace exreg
