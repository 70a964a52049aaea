#include "core/words/fragments.h"

#include <algorithm>
#include <set>

#include "core/words/word_table.h"

namespace exreg {
namespace {

void collect_tuples(WordView rest, std::size_t n, std::vector<Word>& tuple,
                    std::set<std::vector<Word>>& tuples) {
  if (tuple.size() == n) {
    tuples.insert(tuple);
    return;
  }
  for (std::size_t begin = 0; begin <= rest.size(); ++begin) {
    for (std::size_t end = begin; end <= rest.size(); ++end) {
      // The leftmost occurrence leaves the most room for the parts after it.
      const WordView part = rest.substr(begin, end - begin);
      if (rest.find(part) != begin) continue;
      tuple.emplace_back(part);
      collect_tuples(rest.substr(end), n, tuple, tuples);
      tuple.pop_back();
    }
  }
}

}  // namespace

std::vector<Word> substrings(std::span<const Word> examples) {
  WordTable seen;
  for (const WordView t : examples) {
    for (std::size_t begin = 0; begin <= t.size(); ++begin) {
      for (std::size_t size = 0; begin + size <= t.size(); ++size) {
        seen.intern(t.substr(begin, size));
      }
    }
  }
  return in_shortlex_order<Word>({seen.begin(), seen.end()});
}

std::vector<Word> shortest_substrings(std::span<const Word> examples, std::size_t count) {
  WordTable seen;
  for (std::size_t size = 0; seen.size() < count; ++size) {
    const std::size_t shorter = seen.size();
    for (const WordView t : examples) {
      for (std::size_t begin = 0; begin + size <= t.size(); ++begin)
        seen.intern(t.substr(begin, size));
    }
    if (seen.size() == shorter) break;
  }
  std::vector<Word> first = in_shortlex_order<Word>({seen.begin(), seen.end()});
  first.resize(std::min(first.size(), count));
  return first;
}

std::vector<std::vector<Word>> substring_tuples(std::span<const Word> examples, std::size_t n) {
  std::set<std::vector<Word>> tuples;
  std::vector<Word> tuple;
  for (const Word& t : examples) collect_tuples(t, n, tuple, tuples);
  return {tuples.begin(), tuples.end()};
}

std::vector<Context> contexts(std::span<const Word> examples) {
  std::set<Context> seen;
  for (const Word& t : examples) {
    for (std::size_t begin = 0; begin <= t.size(); ++begin) {
      for (std::size_t end = begin; end <= t.size(); ++end) {
        seen.insert({t.substr(0, begin), t.substr(end)});
      }
    }
  }
  std::vector<Context> all(seen.begin(), seen.end());
  std::ranges::stable_sort(all, {}, &Context::size);
  return all;
}

}  // namespace exreg
