#include "core/learn/guided/gaps.h"

#include <algorithm>

#include "core/grammar/analysis.h"
#include "core/grammar/generate.h"
#include "core/grammar/shortest.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestUse = 40;
constexpr std::size_t kLongestUseForPairs = 12;
constexpr std::size_t kLongestPumpInPair = 3;
constexpr std::size_t kMostLetters = 4;  // to try each of them in each place
constexpr std::size_t kLongestRandom = 14;
constexpr std::size_t kVariationsPerSentence = 4;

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

// Moves a part, doubles one, or swaps one for a part of another sentence.
Word varied_at_random(Word x, const Word& other, Random& random) {
  const auto span_of = [&](const Word& word) {
    const std::size_t begin = random.below(word.size() + 1);
    return std::pair(begin, random.below(std::min<std::size_t>(word.size() - begin, 4) + 1));
  };
  const auto [begin, length] = span_of(x);
  const Word part = x.substr(begin, length);
  switch (random.below(3)) {
    case 0:
      x.erase(begin, length);
      return x.insert(random.below(x.size() + 1), part);
    case 1:
      return x.insert(begin, repeat(part, 1 + random.below(3)));
    default:
      const auto [from, count] = span_of(other);
      return x.replace(begin, length, other, from, count);
  }
}

std::vector<Word> in_order(std::vector<Word> words) {
  std::ranges::sort(words, Shortlex());
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

}  // namespace

std::vector<Word> GapFinder::near_productions(const Grammar& grammar, const Membership& derives) {
  Alphabet letters = alphabet_of(grammar);
  if (letters.size() > kMostLetters) letters.clear();
  const auto frames = shortest_contexts(grammar, kLongestUse);
  const auto uses = production_yields(grammar, kLongestUse);
  std::vector<Word> variations;
  for (std::size_t i = 0; i < uses.size(); ++i) {
    const auto& frame = frames[grammar.productions[i].head];
    const auto& use = uses[i];
    if (!frame || !use) continue;
    const std::vector<Word>& accepted = accepted_variations(*frame, *use, letters);
    variations.insert(variations.end(), accepted.begin(), accepted.end());
  }
  variations = in_order(std::move(variations));
  std::erase_if(variations, derives);
  return variations;
}

std::vector<Word> GapFinder::at_random(const Grammar& grammar, const Membership& derives,
                                       std::size_t count, Random& random) {
  const std::vector<Word> sentences =
      sample_sentences(grammar, count, kLongestRandom, random, oracle_->work());
  std::vector<Word> gaps;
  for (std::size_t i = 0; i < sentences.size() * kVariationsPerSentence; ++i) {
    const Word& other = random.pick(sentences);
    Word x = varied_at_random(sentences[i / kVariationsPerSentence], other, random);
    if (oracle_->contains(x) && !derives(x)) gaps.push_back(std::move(x));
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
