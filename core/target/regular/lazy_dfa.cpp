#include "core/target/regular/lazy_dfa.h"

#include <algorithm>
#include <utility>

#include "core/support/limits.h"

namespace exreg {
namespace {

constexpr std::uint32_t kNone = ~std::uint32_t{0};
constexpr std::size_t kMostCells = 4'000'000;
constexpr Symbol kAscii = 0x80;

}  // namespace

LazyDfa::LazyDfa(const Regex& regex, Alphabet alphabet)
    : alphabet_(std::move(alphabet)),
      ascii_columns_(kAscii, kNone),
      nodes_(1),
      first_node_(compile(regex, 0)),
      visits_(nodes_.size()) {
  for (std::uint32_t column = 0; column < alphabet_.size(); ++column) {
    if (alphabet_[column] < kAscii) ascii_columns_[alphabet_[column]] = column;
  }
  forget();
}

LazyDfa::Node LazyDfa::add_node(NodeEdges edges) {
  nodes_.push_back(std::move(edges));
  return static_cast<Node>(nodes_.size() - 1);
}

LazyDfa::Node LazyDfa::compile(const Regex& regex, Node after) {
  switch (regex.kind) {
    case Regex::Kind::kSymbols:
      return add_node({regex.symbols, {after}});
    case Regex::Kind::kSequence:
      for (std::size_t i = regex.parts.size(); i-- > 0;) after = compile(regex.parts[i], after);
      return after;
    case Regex::Kind::kChoice: {
      NodeEdges fork;
      for (const Regex& part : regex.parts) fork.next.push_back(compile(part, after));
      return add_node(std::move(fork));
    }
    case Regex::Kind::kRepeat:
      break;
  }
  Node first = after;
  int required = regex.least;
  if (regex.most) {
    for (int i = regex.least; i < *regex.most; ++i) {
      first = add_node({{}, {compile(regex.parts[0], first), after}});
    }
  } else {
    const Node loop = add_node({});
    const Node body = compile(regex.parts[0], loop);
    nodes_[loop].next = {body, after};
    first = required-- > 0 ? body : loop;
  }
  for (int i = 0; i < required; ++i) first = compile(regex.parts[0], first);
  return first;
}

LazyDfa::State LazyDfa::state_of(Word nodes) {
  ++visit_;
  Word reading;
  while (!nodes.empty()) {
    const Node node = nodes.back();
    nodes.pop_back();
    if (std::exchange(visits_[node], visit_) == visit_) continue;
    if (node == 0 || !nodes_[node].symbols.empty()) {
      reading += node;
    } else {
      nodes.append(nodes_[node].next.begin(), nodes_[node].next.end());
    }
  }
  std::ranges::sort(reading);
  const std::size_t known = states_.size();
  const State state = states_.intern(reading);
  if (states_.size() > known) {
    next_.resize(states_.size() * alphabet_.size(), kNone);
    cells_ += alphabet_.size() + reading.size() + 8;
  }
  return state;
}

LazyDfa::State LazyDfa::step(State state, std::size_t column) {
  Word nodes;
  for (const Node node : states_[state]) {
    const NodeEdges& edges = nodes_[node];
    if (std::ranges::binary_search(edges.symbols, alphabet_[column])) nodes += edges.next[0];
  }
  const State next = state_of(std::move(nodes));
  next_[state * alphabet_.size() + column] = next;
  return next;
}

void LazyDfa::forget() {
  states_ = WordTable();
  next_.clear();
  cells_ = 0;
  state_of({first_node_});
}

bool LazyDfa::accepts(WordView x) {
  State state = 0;
  for (const Symbol symbol : x) {
    std::size_t column = kNone;
    if (symbol < kAscii) {
      column = ascii_columns_[symbol];
    } else if (std::ranges::binary_search(alphabet_, symbol)) {
      column = std::ranges::lower_bound(alphabet_, symbol) - alphabet_.begin();
    }
    if (column == kNone) return false;
    const State known = next_[state * alphabet_.size() + column];
    if (known == kNone && cells_ > kMostCells) {
      Word nodes(states_[state]);
      forget();
      state = state_of(std::move(nodes));
    }
    state = known == kNone ? step(state, column) : known;
  }
  return states_[state].starts_with(Node{0});
}

Dfa LazyDfa::complete(Work& work) {
  forget();
  Dfa dfa{alphabet_};
  for (State state = 0; state < states_.size(); ++state) {
    require_within(limits::kDfaStates, states_.size());
    dfa.accepting.push_back(states_[state].starts_with(Node{0}));
    dfa.next.emplace_back();
    for (std::size_t column = 0; column < alphabet_.size(); ++column) {
      const State next = step(state, column);
      dfa.next.back().push_back(next);
      work.spend(20 + 4 * (states_[state].size() + states_[next].size()));
    }
  }
  return dfa;
}

}  // namespace exreg
