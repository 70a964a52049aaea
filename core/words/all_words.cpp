#include "core/words/all_words.h"

namespace exreg {

std::vector<Word> all_words(const Alphabet& alphabet, std::size_t count, std::size_t max_length) {
  std::vector<Word> words(1);
  for (std::size_t begin = 0, length = 0; length < max_length; ++length) {
    const std::size_t end = words.size();
    if (end + (end - begin) * alphabet.size() > count) break;
    for (; begin < end; ++begin) {
      for (const Symbol symbol : alphabet) words.push_back(words[begin] + symbol);
    }
  }
  return words;
}

}  // namespace exreg
