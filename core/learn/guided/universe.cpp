#include "core/learn/guided/universe.h"

#include <algorithm>

namespace exreg {

void Universe::add_substrings_of(WordView t) {
  if (find(t)) return;
  const std::size_t stride = t.size() + 1;
  const std::size_t table = spans_.size();
  const auto known = std::ssize(order_);
  spans_.resize(table + stride * stride);
  for (std::size_t begin = 0; begin <= t.size(); ++begin) {
    for (std::size_t end = begin; end <= t.size(); ++end) {
      const WordId word = words_.intern(t.substr(begin, end - begin));
      spans_[table + begin * stride + end] = word;
      if (word < places_.size()) continue;
      places_.push_back({table + begin * stride + begin, stride});
      order_.push_back(word);
    }
  }
  extensions_.resize(size());
  for (WordId word = known; word < size(); ++word) {
    for (std::size_t end = 0; end <= words_[word].size(); ++end)
      extensions_[span(word, 0, end)].push_back(word);
  }
  const auto spelling = [&](WordId word) { return words_[word]; };
  std::ranges::sort(order_.begin() + known, order_.end(), Shortlex(), spelling);
  std::ranges::inplace_merge(order_, order_.begin() + known, Shortlex(), spelling);
}

}  // namespace exreg
