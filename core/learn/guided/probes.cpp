#include "core/learn/guided/probes.h"

#include "core/words/word_table.h"

namespace exreg {
namespace {

constexpr std::size_t kShortPart = 6;
constexpr std::size_t kTrim = 3;

WordView part_of(WordView x, std::size_t longest, Random& random) {
  const std::size_t length = random.below(std::min(longest, x.size()) + 1);
  return x.substr(random.below(x.size() - length + 1), length);
}

// Strays tend to lie just past the edge of the language.
WordView trimmed(WordView x, Random& random) {
  x.remove_prefix(random.below(std::min(kTrim, x.size()) + 1));
  x.remove_suffix(random.below(std::min(kTrim, x.size()) + 1));
  return x;
}

}  // namespace

std::vector<Word> probes_from(std::span<const Word> sentences, std::size_t count,
                              std::size_t repeats, Random& random) {
  WordTable probes;
  for (std::size_t i = 0; i < 2 * count && probes.size() < count && !sentences.empty(); ++i) {
    const WordView sentence = random.pick(sentences);
    if (i % 4 != 0) {
      probes.intern(i % 4 == 1 ? part_of(sentence, sentence.size(), random)
                               : trimmed(sentence, random));
      continue;
    }
    Word x(part_of(sentence, kShortPart, random));
    const std::size_t at = random.below(x.size() + 1);
    const Word piece = x.substr(at, 1 + random.below(2));
    probes.intern(x.insert(at, repeat(piece, random.below(repeats))));
  }
  return {probes.begin(), probes.end()};
}

}  // namespace exreg
