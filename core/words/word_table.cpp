#include "core/words/word_table.h"

#include <algorithm>

namespace exreg {

WordId WordTable::intern(WordView word) {
  const auto [entry, is_new] = words_.insert(word);
  // NOLINTNEXTLINE(*-const-cast): the copy is equal to the word, and this saves a second lookup.
  if (is_new) const_cast<WordView&>(*entry) = store(word);
  return static_cast<WordId>(entry - words_.begin());
}

std::optional<WordId> WordTable::find(WordView word) const {
  const auto found = words_.find(word);
  if (found == words_.end()) return std::nullopt;
  return static_cast<WordId>(found - words_.begin());
}

// A block never grows past the capacity it was given, so its symbols never move.
WordView WordTable::store(WordView word) {
  if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < word.size()) {
    const std::size_t size = std::size_t{256} << std::min<std::size_t>(blocks_.size(), 8);
    blocks_.emplace_back().reserve(std::max(size, word.size()));
  }
  std::vector<Symbol>& block = blocks_.back();
  block.insert(block.end(), word.begin(), word.end());
  return {block.data() + block.size() - word.size(), word.size()};
}

}  // namespace exreg
