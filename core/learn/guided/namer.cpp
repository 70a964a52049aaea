#include "core/learn/guided/namer.h"

#include <algorithm>
#include <set>

#include "core/expression/synthesis.h"
#include "core/learn/guided/working_sets.h"

namespace exreg {
namespace {

constexpr std::size_t kMostAtoms = 24;
constexpr std::size_t kLongestAtom = 5;
constexpr std::size_t kUnrolledPumps = 2;

// The atoms of the set's definition, with each pump unrolled a few times. They hold nearly all of
// the set, which makes them the likeliest guards.
void collect_own_atoms(const Expression& set, std::vector<Context>& atoms) {
  if (set.op == Operator::kQuery) {
    atoms.push_back(set.context);
    return;
  }
  std::vector<Context> inner;
  for (const Expression& operand : set.operands) collect_own_atoms(operand, inner);
  for (const Context& atom : inner) {
    Expression wrapped = Expression::query(atom);
    if (set.op != Operator::kQuotient) atoms.push_back(atom);
    const std::size_t times = set.op == Operator::kPump       ? kUnrolledPumps
                              : set.op == Operator::kQuotient ? 1
                                                              : 0;
    for (std::size_t n = 0; n < times; ++n) {
      wrapped = quotient_of(wrapped, set.context);
      atoms.push_back(wrapped.context);
    }
  }
}

std::vector<Context> atoms_for(const Expression& set, const WordTable& sentences) {
  std::set<Context> short_ones;
  for (const WordView t : sentences) {
    for (std::size_t left = 0; left <= kLongestAtom; ++left) {
      for (std::size_t right = 0; left + right <= std::min(kLongestAtom, t.size()); ++right) {
        short_ones.insert({Word(t.substr(0, left)), Word(t.substr(t.size() - right))});
      }
    }
  }
  std::vector<Context> others(short_ones.begin(), short_ones.end());
  std::ranges::stable_sort(others, {}, &Context::size);
  others.resize(std::min(others.size(), kMostAtoms));

  std::vector<Context> atoms{Context()};
  collect_own_atoms(set, atoms);
  atoms.insert(atoms.end(), others.begin(), others.end());
  return atoms;
}

bool is_shown(const Expression& e, std::span<const Word> examples) {
  const auto is_substring = [&](const Word& x) {
    return std::ranges::any_of(examples, [&](const Word& t) { return t.find(x) != Word::npos; });
  };
  if (e.op == Operator::kQuery) {
    return std::ranges::any_of(examples, [&](const Word& t) { return e.context.occurs_in(t); });
  }
  return is_substring(e.context.left) && is_substring(e.context.right);
}

}  // namespace

bool Namer::is_own_name(const Expression& set) const {
  return is_in_class(set, bounds_.expression_class) && size(set) <= bounds_.k;
}

std::optional<Expression> Namer::name(const Expression& set, std::span<const Word> probes,
                                      const WordTable& sentences, const Alphabet& letters,
                                      Denotations& denotations) {
  const SetId id = denotations.intern(set);
  const Membership holds = [&](WordView x) { return denotations.contains(id, x); };
  const auto known = std::ranges::find(names_, set, &std::pair<Expression, Expression>::first);
  if (known != names_.end()) {
    const SetId named = denotations.intern(known->second);
    const auto agrees = [&](WordView x) { return denotations.contains(named, x) == holds(x); };
    if (std::ranges::all_of(probes, agrees)) return known->second;
    names_.erase(known);
  }
  const Vocabulary vocabulary{bounds_.expression_class, bounds_.k, atoms_for(set, sentences),
                              letters};
  std::optional<Expression> found = synthesise(holds, probes, vocabulary, denotations);
  if (found) names_.emplace_back(set, *found);
  return found;
}

std::vector<Word> sentences_for(const Expression& name, const Word& member,
                                std::span<const Word> examples, Oracle& oracle) {
  const Word inner = name.context.around(member);
  std::vector<Word> sentences;
  if (name.op == Operator::kQuery && !is_shown(name, examples) && oracle.contains(inner)) {
    sentences.push_back(inner);
  }
  for (const Expression& operand : name.operands) {
    std::ranges::move(
        sentences_for(operand, inner, is_shown(name, examples) ? examples : std::span<const Word>(),
                      oracle),
        std::back_inserter(sentences));
  }
  return sentences;
}

}  // namespace exreg
