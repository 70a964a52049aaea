#include "core/learn/guided/gaps.h"

#include <algorithm>
#include <set>

#include "core/grammar/analysis.h"
#include "core/grammar/generate.h"
#include "core/grammar/shortest.h"
#include "core/learn/guided/junctions.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestUse = 40;
constexpr std::size_t kLongestUseForPairs = 12;
constexpr std::size_t kLongestPumpInPair = 3;
constexpr std::size_t kMostLetters = 4;  // to try each of them in each place
constexpr std::size_t kLongestRandom = 14;
constexpr std::size_t kTriesPerQuery = 4;
constexpr std::size_t kEnoughGaps = 3;

Word doubled(Word x, std::size_t begin, std::size_t end) {
  return x.insert(end, x.substr(begin, end - begin));
}

template <class Visit>
void for_each_variation(const Word& x, const Alphabet& letters, const Visit& visit) {
  for (std::size_t begin = 0; begin <= x.size(); ++begin) {
    for (const Symbol letter : letters) {
      visit(Word(x).insert(begin, 1, letter));
      if (begin < x.size()) visit(Word(x).replace(begin, 1, 1, letter));
    }
    for (std::size_t end = begin + 1; end <= x.size(); ++end) {
      visit(Word(x).erase(begin, end - begin));
      visit(doubled(x, begin, end));
      if (x.size() > kLongestUseForPairs || end - begin > kLongestPumpInPair) continue;
      for (std::size_t second = end; second < x.size(); ++second) {
        for (std::size_t n = 1; n <= kLongestPumpInPair && second + n <= x.size(); ++n) {
          visit(doubled(doubled(x, second, second + n), begin, end));
        }
      }
    }
  }
}

// Puts a part of `other` in place of a part of x that has the same neighbours. In a sparse language
// that is far likelier to give a sentence than a blind change.
Word crossed(const Word& x, const Word& other, Random& random) {
  const auto place_of = [&](Symbol symbol, std::size_t from) {
    const std::size_t found = other.find(symbol, from + random.below(other.size() - from + 1));
    return found != Word::npos ? found : other.find(symbol, from);
  };
  const std::size_t begin = random.below(x.size() + 1);
  const std::size_t end = begin + random.below(x.size() - begin + 1);
  const std::size_t from = begin == 0 ? 0 : place_of(x[begin - 1], 0) + 1;
  const std::size_t to = end == x.size() ? other.size() : place_of(x[end], from);
  return Word(x).replace(begin, end - begin, other, from, to - from);
}

// Reverses a short part, moves one, repeats one, or takes a part from another sentence.
Word varied_at_random(Word x, const Word& other, Random& random) {
  const std::size_t begin = random.below(x.size() + 1);
  const Word part = x.substr(begin, 1 + random.below(4));
  switch (random.below(6)) {
    case 0:
      return x.replace(begin, part.size(), Word(part.rbegin(), part.rend()));
    case 1:
      x.erase(begin, part.size());
      return x.insert(random.below(x.size() + 1), part);
    case 2:
      return x.insert(begin, repeat(part, 1 + random.below(3)));
    case 3:
      return x.replace(begin, part.size(), other, random.below(other.size() + 1), 2);
    default:
      return crossed(x, other, random);
  }
}

std::vector<Word> in_order(std::vector<Word> words) {
  std::ranges::sort(words, Shortlex());
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

// What lies between the symbol before `at` and its next occurrence, such as a word between spaces.
WordView field_at(WordView x, std::size_t at) {
  const std::size_t end = at == 0 ? WordView::npos : x.find(x[at - 1], at);
  return end == WordView::npos ? WordView() : x.substr(at, end - at);
}

using WordSet = std::set<Word, Shortlex>;

// A production's shortest sentence, as the shortest context of its head and its shortest yield.
struct Use {
  Nonterminal head;
  Context frame;
  Word yield;
};

std::vector<Use> shortest_uses(const Grammar& grammar) {
  const auto frames = shortest_contexts(grammar, kLongestUse);
  const auto yields = production_yields(grammar, kLongestUse);
  std::vector<Use> uses;
  for (std::size_t i = 0; i < yields.size(); ++i) {
    const Nonterminal head = grammar.productions[i].head;
    const auto& frame = frames[head];
    if (const auto& yield = yields[i]; frame && yield) uses.push_back({head, *frame, *yield});
  }
  return uses;
}

}  // namespace

std::vector<Word> GapFinder::near_productions(const Grammar& grammar, const Membership& derives) {
  Alphabet letters = alphabet_of(grammar);
  // Of many letters, only those that can pad a sentence, as white space can, are tried everywhere.
  if (letters.size() > kMostLetters) {
    const Word shortest = shortest_yields(grammar, kLongestUse)[grammar.start].value_or(Word());
    std::erase_if(letters, [&](Symbol c) { return !oracle_->contains(c + shortest + c); });
    letters.resize(std::min(letters.size(), kMostLetters));
  }
  std::vector<Word> variations;
  for (const Use& use : shortest_uses(grammar)) {
    const std::vector<Word>& accepted = accepted_variations(use.frame, use.yield, letters);
    variations.insert(variations.end(), accepted.begin(), accepted.end());
  }
  variations = in_order(std::move(variations));
  std::erase_if(variations, derives);
  return variations;
}

std::vector<Word> GapFinder::by_substitution(const Grammar& grammar, const Membership& derives) {
  Junctions junctions;
  for (const Word& sentence : covering_sentences(grammar, kLongestUse)) junctions.add(sentence);
  const std::vector<Use> uses = shortest_uses(grammar);
  std::vector<WordSet> yields(grammar.names.size());
  std::map<Symbol, WordSet> fields;
  for (const Use& use : uses) {
    yields[use.head].insert(use.yield);
    for (std::size_t at = 1; at < use.yield.size(); ++at) {
      if (const WordView field = field_at(use.yield, at); !field.empty())
        fields[use.yield[at - 1]].emplace(field);
    }
  }

  std::vector<Word> gaps;
  const auto substitute = [&](WordView sentence, std::size_t at, std::size_t length, WordView y) {
    const WordView left = sentence.substr(0, at);
    const WordView right = sentence.substr(at + length);
    if (!junctions.allow(left, y, right)) return;
    Word x = Word(left).append(y).append(right);
    if (oracle_->contains(x) && !derives(x)) gaps.push_back(std::move(x));
  };
  for (const Use& use : uses) {
    const Word sentence = use.frame.around(use.yield);
    for (std::size_t at = use.frame.left.size(); at < use.frame.left.size() + use.yield.size();
         ++at) {
      if (const WordView field = field_at(sentence, at); !field.empty()) {
        for (const Word& y : fields[sentence[at - 1]]) substitute(sentence, at, field.size(), y);
      }
      for (const WordSet& alternatives : yields) {
        if (alternatives.empty()) continue;
        const Word& shortest = *alternatives.begin();
        substitute(sentence, at, 1, shortest);
        if (shortest.empty() || !WordView(sentence).substr(at).starts_with(shortest)) continue;
        for (const Word& y : alternatives) substitute(sentence, at, shortest.size(), y);
      }
    }
  }
  return in_order(std::move(gaps));
}

std::vector<Word> GapFinder::at_random(const Grammar& grammar, const Membership& derives,
                                       std::size_t queries, Random& random) {
  // Long enough to use most productions, whose shortest uses can be long.
  const std::vector<Word> covering = covering_sentences(grammar, kLongestUse);
  const std::size_t length =
      std::max(kLongestRandom, covering.empty() ? 0 : covering[covering.size() * 3 / 4].size());
  const std::vector<Word> sentences =
      sample_sentences(grammar, queries / 2, length, random, oracle_->work());
  const std::size_t stop = oracle_->queries() + queries;
  std::vector<Word> gaps;
  for (std::size_t i = 0; i < queries * kTriesPerQuery && !sentences.empty(); ++i) {
    if (oracle_->queries() >= stop || gaps.size() == kEnoughGaps) break;
    const Word& other = random.pick(sentences);
    const Word& sentence = random.pick(sentences);
    Word x = varied_at_random(sentence, other, random);
    if (!derives(x) && oracle_->contains(x)) gaps.push_back(std::move(x));
  }
  return in_order(std::move(gaps));
}

const std::vector<Word>& GapFinder::accepted_variations(const Context& frame, const Word& x,
                                                        const Alphabet& letters) {
  const std::tuple key(frame, x, letters);
  if (const auto known = accepted_.find(key); known != accepted_.end()) return known->second;
  std::vector<Word> accepted;
  for_each_variation(x, letters, [&](const Word& variation) {
    if (oracle_->contains(frame, variation)) accepted.push_back(frame.around(variation));
  });
  return accepted_[key] = in_order(std::move(accepted));
}

}  // namespace exreg
