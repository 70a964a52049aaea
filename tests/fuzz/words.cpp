#include "core/words/typed_words.h"
#include "tests/fuzz/checks.h"

using namespace exreg;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Lexicon lexicon;
  Alphabet alphabet;
  if (size % 4 == 1) alphabet = {U'a', U'b'};
  if (size % 4 == 2) alphabet = {U' ', U'"', U'#', U',', U'a'};
  if (size % 4 == 3) alphabet = {U'+', U'a', U'i', lexicon.symbol(U"id"), lexicon.symbol(U"da")};
  const auto is_symbol = [&](Symbol c) { return std::ranges::binary_search(alphabet, c); };
  std::vector<Word> words;
  try {
    words = read_words(text_of(data, size), lexicon, alphabet);
    words.push_back(read_word(text_of(data, size), lexicon, alphabet));
  } catch (const InputError&) {
    return 0;
  }
  for (const Word& word : words) {
    if (!std::ranges::all_of(word, is_symbol)) continue;
    require(read_word(lexicon.spell(word), lexicon, alphabet) == word, "a string reads back");
  }
  return 0;
}
