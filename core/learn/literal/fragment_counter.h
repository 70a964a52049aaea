#pragma once

// |Con(T)| and |Subⁿ(T)|, without listing them.
//
// It is enough to match each part of a tuple at its leftmost place in each example. What can follow
// then depends only on the suffixes that are left, so these sets of suffixes are the states of a
// deterministic automaton, and the tuples are its paths. States do not depend on T, so their counts
// carry over when an example is added.

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <span>
#include <vector>

#include "core/support/natural.h"
#include "core/support/work.h"
#include "core/words/hash.h"
#include "core/words/word.h"

namespace exreg {

class FragmentCounter {
 public:
  void add(const Word& example, Work& work);

  [[nodiscard]] std::uint64_t contexts() const { return contexts_; }
  // For n ≥ 1. Throws OutOfWork, after which the counter can still be used.
  Natural tuples(std::size_t n, Work& work);

 private:
  using SuffixId = std::uint32_t;  // 0 is ε
  struct Suffix {
    Symbol first = 0;
    SuffixId rest = 0;
    std::uint32_t length = 0;
    std::uint64_t last_visit = 0;
  };
  // Sorted suffix ids, ε left out. Being a string, a state hashes quickly.
  using State = std::u32string;
  // Where an occurrence of a part ends, and in which suffix of the state.
  struct Occurrence {
    SuffixId after = 0;
    std::uint32_t owner = 0;
  };
  struct SuffixCounts {
    Natural alone;  // for the state with just this suffix
    Natural along;  // the sum of those of all its suffixes; 0 until counted
  };
  // The counts for one n.
  struct Level {
    ankerl::unordered_dense::map<State, Natural> by_state;
    std::vector<SuffixCounts> by_suffix;
  };

  [[nodiscard]] std::uint64_t new_contexts(WordView example) const;
  SuffixId intern(WordView example);
  const Natural& count(const State& state, std::size_t n, Work& work);
  const SuffixCounts& count_suffix(SuffixId suffix, std::size_t n, Work& work);
  std::vector<Occurrence> all_places(const State& state);
  static void state_after(std::span<const Occurrence> occurrences, State& state);

  std::vector<Word> examples_;
  std::uint64_t contexts_ = 0;
  std::vector<std::pair<Word, SuffixId>> maximal_;  // the examples that are inside no other
  std::vector<Suffix> suffixes_{Suffix()};
  ankerl::unordered_dense::map<std::uint64_t, SuffixId, Hash> suffix_ids_;
  std::uint64_t visits_ = 0;
  std::vector<Level> levels_;
};

}  // namespace exreg
