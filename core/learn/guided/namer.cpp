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

// The word with one copy less of some part that it repeats.
std::set<Word> with_one_repeat_less(const Word& x) {
  std::set<Word> shorter;
  for (std::size_t length = 1; 2 * length <= x.size(); ++length) {
    for (std::size_t at = 0; at + 2 * length <= x.size(); ++at) {
      if (x.compare(at, length, x, at + length, length) == 0)
        shorter.insert(Word(x).erase(at, length));
    }
  }
  return shorter;
}

// A context that grew by pumping may shrink only on both sides at once.
template <class Test>
bool unpump(Context& context, const Test& still_agrees) {
  const Context before = context;
  for (const Word& left : with_one_repeat_less(before.left)) {
    for (const Word& right : with_one_repeat_less(before.right)) {
      context = {left, right};
      if (still_agrees()) return true;
    }
  }
  context = before;
  return false;
}

// Deletes parts of long atoms for as long as the whole name `still_agrees` with its set.
template <class Test>
void shorten_atoms(Expression& e, const Test& still_agrees) {
  for (Expression& operand : e.operands) shorten_atoms(operand, still_agrees);
  if (e.op != Operator::kQuery || e.context.size() <= kLongestAtom) return;
  while (unpump(e.context, still_agrees)) {
  }
  for (Word* side : {&e.context.left, &e.context.right}) {
    for (std::size_t length = side->size(); length > 0; --length) {
      for (std::size_t at = 0; at + length <= side->size(); ++at) {
        const Word cut = side->substr(at, length);
        side->erase(at, length);
        if (!still_agrees()) side->insert(at, cut);
      }
    }
  }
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

std::optional<Expression> Namer::name(const Expression& set, std::span<const Word> probes,
                                      const WordTable& sentences, const Alphabet& letters,
                                      Denotations& denotations) {
  const bool is_own_name = is_in_class(set, bounds_.expression_class) && size(set) <= bounds_.k;
  if (is_own_name && longest_context(set) <= kLongestAtom) return set;

  const SetId id = denotations.intern(set);
  const Membership holds = [&](WordView x) { return denotations.contains(id, x); };
  const auto agrees = [&](const Expression& e) {
    const SetId named = denotations.intern(e);
    const auto is_right = [&](WordView x) { return denotations.contains(named, x) == holds(x); };
    // A wrong guess nearly always loses the first member.
    const auto member = std::ranges::find_if(probes, holds);
    return named == id ||
           (member != probes.end() && is_right(*member) && std::ranges::all_of(probes, is_right));
  };
  const auto known = std::ranges::find(names_, set, &std::pair<Expression, Expression>::first);
  if (known != names_.end()) {
    if (agrees(known->second)) return known->second;
    names_.erase(known);
  }
  const Vocabulary vocabulary{bounds_.expression_class, bounds_.k, atoms_for(set, sentences),
                              letters};
  std::optional<Expression> found =
      is_own_name ? set : synthesise(holds, probes, vocabulary, denotations);
  if (found) shorten_atoms(*found, [&] { return agrees(*found); });
  if (found) names_.emplace_back(set, *found);
  return found;
}

std::optional<std::vector<Word>> sentences_for(const Expression& name,
                                               std::span<const Word> fillers,
                                               std::span<const Word> examples, Oracle& oracle) {
  const bool needs_sentence = !is_shown(name, examples);
  if (name.op == Operator::kQuery && needs_sentence) {
    const auto fits = std::ranges::find_if(
        fillers, [&](const Word& x) { return oracle.contains(name.context, x); });
    if (fits == fillers.end()) return std::nullopt;
    return std::vector{name.context.around(*fits)};
  }
  std::vector<Word> wrapped;
  if (name.context.size() > 0 && !name.operands.empty()) {
    for (const Word& x : fillers) wrapped.push_back(name.context.around(x));
    fillers = wrapped;
  }
  std::vector<Word> sentences;
  for (const Expression& operand : name.operands) {
    // A sentence for an atom inside a quotient or pump shows the strings of that too.
    const auto more = sentences_for(operand, fillers,
                                    needs_sentence ? std::span<const Word>() : examples, oracle);
    if (!more) return std::nullopt;
    sentences.insert(sentences.end(), more->begin(), more->end());
  }
  return sentences;
}

}  // namespace exreg
