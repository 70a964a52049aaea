#pragma once

// The paper's E: every substring of the sample, numbered, so that a set is a bit vector and a span
// of a word is one array lookup.

#include <span>
#include <vector>

#include "core/words/word_table.h"

namespace exreg {

class Universe {
 public:
  // Numbers already given never change.
  void add_substrings_of(WordView t);

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  WordView operator[](WordId word) const { return words_[word]; }
  [[nodiscard]] std::optional<WordId> find(WordView x) const { return words_.find(x); }
  [[nodiscard]] std::span<const WordId> in_shortlex_order() const { return order_; }

  // word[begin, end)
  [[nodiscard]] WordId span(WordId word, std::size_t begin, std::size_t end) const {
    const Place& place = places_[word];
    return spans_[place.corner + begin * place.stride + end];
  }

  // The words that begin with `prefix`, in order of number.
  [[nodiscard]] std::span<const WordId> beginning_with(WordId prefix) const {
    return extensions_[prefix];
  }

 private:
  // Each sample string has a square table of its spans, and a substring's is a corner of that.
  struct Place {
    std::size_t corner;
    std::size_t stride;
  };

  WordTable words_;
  std::vector<Place> places_;
  std::vector<WordId> spans_;
  std::vector<WordId> order_;
  std::vector<std::vector<WordId>> extensions_;  // for each word, those that it is a prefix of
};

}  // namespace exreg
