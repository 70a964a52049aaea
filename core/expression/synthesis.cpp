#include "core/expression/synthesis.h"

#include <algorithm>

#include "core/expression/guards.h"
#include "core/expression/synthesis/separate.h"
#include "core/words/fragments.h"

namespace exreg {
namespace {

constexpr std::size_t kFirstLessons = 6;  // members, and as many non-members
constexpr std::size_t kMostWords = 600;
constexpr std::size_t kMostGuards = 3;
constexpr std::size_t kLikelyAtoms = 8;
constexpr std::size_t kLikelyLetters = 4;
constexpr std::size_t kUnlikelyWeight = 3;
constexpr std::size_t kBankSize = 20'000;
constexpr std::size_t kHeaviestEntry = 7;

template <class Test>
BitVector bits_of(std::span<const Word> words, const Test& test) {
  BitVector bits;
  for (const Word& word : words) bits.push_back(test(word));
  return bits;
}

// Of atoms that agree on the words, only the likeliest is kept.
std::vector<Bank::Leaf> atoms_on(std::span<const Word> words, const Vocabulary& vocabulary,
                                 Oracle& oracle) {
  std::vector<Bank::Leaf> atoms;
  for (const Context& context : vocabulary.atoms) {
    BitVector bits = bits_of(words, [&](WordView x) { return oracle.contains(context, x); });
    if (std::ranges::find(atoms, bits, &Bank::Leaf::bits) != atoms.end()) continue;
    const std::size_t weight = atoms.size() < kLikelyAtoms ? 1 : kUnlikelyWeight;
    atoms.push_back({Expression::query(context), std::move(bits), weight});
  }
  return atoms;
}

// Constants come first, so that an atom never stands in for one by accident.
std::vector<Bank::Leaf> leaves_on(std::span<const Word> words, const std::vector<Bank::Leaf>& atoms,
                                  const Vocabulary& vocabulary) {
  std::vector<Bank::Leaf> leaves;
  if (has_operator(vocabulary.expression_class, Operator::kSymbol)) {
    const auto only = [&](WordView x) {
      return bits_of(words, [&](WordView y) { return x == y; });
    };
    leaves.push_back({Expression::empty(), BitVector(words.size()), 1});
    leaves.push_back({Expression::epsilon(), only({}), 1});
    const std::size_t weight = vocabulary.letters.size() <= kLikelyLetters ? 1 : 2;
    for (const Symbol c : vocabulary.letters) {
      leaves.push_back({Expression::letter(c), only({&c, 1}), weight});
    }
  }
  leaves.insert(leaves.end(), atoms.begin(), atoms.end());
  return leaves;
}

// Atoms that hold all the members or, failing that, unions of two. The likeliest comes first, then
// the tightest.
std::vector<Bank::Leaf> guards_for(const BitVector& members, const std::vector<Bank::Leaf>& atoms,
                                   ExpressionClass expression_class) {
  std::vector<Bank::Leaf> guards;
  for (const Bank::Leaf& atom : atoms) {
    if (members.is_subset_of(atom.bits)) guards.push_back(atom);
  }
  if (guards.empty() && has_operator(expression_class, Operator::kOr)) {
    for (auto f = atoms.begin(); f != atoms.end(); ++f) {
      for (auto g = atoms.begin(); g != f; ++g) {
        if (!members.is_subset_of(f->bits | g->bits)) continue;
        guards.push_back({Expression::binary(Operator::kOr, g->expression, f->expression),
                          f->bits | g->bits, f->weight + g->weight + 1});
      }
    }
  }
  if (guards.empty()) return guards;
  std::ranges::stable_sort(guards.begin() + 1, guards.end(), {},
                           [](const Bank::Leaf& guard) { return guard.bits.count(); });
  guards.resize(std::min(guards.size(), kMostGuards));
  return guards;
}

std::optional<Expression> fit(const Membership& set, std::span<const Word> words,
                              const Vocabulary& vocabulary, Oracle& oracle) {
  const BitVector members = bits_of(words, set);
  const std::vector<Bank::Leaf> atoms = atoms_on(words, vocabulary, oracle);
  const std::vector<Bank::Leaf> guards = guards_for(members, atoms, vocabulary.expression_class);
  for (const Bank::Leaf& guard : guards) {
    if (guard.bits == members && size(guard.expression) <= vocabulary.k) return guard.expression;
  }
  Splits splits(words);
  Bank bank(leaves_on(words, atoms, vocabulary), splits, vocabulary.expression_class,
            oracle.work());
  for (bool is_last = guards.empty(); !is_last;) {
    bank.grow(kBankSize);
    is_last = bank.weight() == kHeaviestEntry || bank.entries().size() >= kBankSize;
    // A heavy match is more likely a coincidence than the lighter one that the next level holds.
    std::size_t too_heavy = is_last ? 2 * kHeaviestEntry : bank.weight() + 3;
    std::optional<Expression> best;
    for (const Bank::Leaf& guard : guards) {
      auto found = separate(members, guard.bits - members, too_heavy, bank, splits,
                            vocabulary.expression_class, oracle.work());
      if (!found || size(guard.expression) + 1 + size(found->expression) > vocabulary.k) continue;
      too_heavy = found->weight;
      best = with_guard(guard.expression, std::move(found->expression));
    }
    if (best) return best;
  }
  return std::nullopt;
}

// A shorter mistake brings fewer substrings with it.
template <class Test>
Word shortened(Word x, const Test& is_mistake) {
  for (std::size_t i = 0; i < x.size();) {
    Word shorter = Word(x).erase(i, 1);
    if (is_mistake(shorter)) {
      x = std::move(shorter);
      i = 0;
    } else {
      ++i;
    }
  }
  return x;
}

std::vector<Word> first_lessons(const Membership& set, std::span<const Word> probes) {
  std::vector<Word> lessons{Word()};
  std::size_t members = 0;
  std::size_t others = 0;
  for (const Word& x : probes) {
    if (members > 0 && lessons.size() > kFirstLessons && x.size() > lessons.back().size() + 1)
      break;
    if (std::size_t& taken = set(x) ? members : others; taken < kFirstLessons) {
      ++taken;
      lessons.push_back(x);
    }
  }
  return lessons;
}

}  // namespace

std::optional<Expression> synthesise(const Membership& set, std::span<const Word> probes,
                                     const Vocabulary& vocabulary, Denotations& denotations) {
  for (std::vector<Word> lessons = first_lessons(set, probes);;) {
    const std::vector<Word> words = substrings(lessons);
    if (words.size() > kMostWords) return std::nullopt;
    std::optional<Expression> guess = fit(set, words, vocabulary, denotations.oracle());
    if (!guess) return std::nullopt;
    const SetId guessed = denotations.intern(*guess);
    const auto is_mistake = [&](WordView x) { return denotations.contains(guessed, x) != set(x); };
    const auto mistake = std::ranges::find_if(probes, is_mistake);
    if (mistake == probes.end()) return guess;
    lessons.push_back(shortened(*mistake, is_mistake));
  }
}

}  // namespace exreg
