#pragma once

// Looks for sentences that a grammar misses, by varying sentences that it derives. A grammar that
// lists the first few cases of a pattern is caught here: repeating a part gives the next case.

#include <map>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/oracle/oracle.h"
#include "core/support/random.h"

namespace exreg {

class GapFinder {
 public:
  explicit GapFinder(Oracle& oracle) : oracle_(&oracle) {}

  // Small variations of each production's shortest use that are in L but not derived, shortest
  // first.
  std::vector<Word> near_productions(const Grammar& grammar, const Membership& derives);
  // The same for parts replaced by their likes: a symbol by a nonterminal's shortest string, that
  // string by the nonterminal's others, and a field by another between the same delimiters.
  std::vector<Word> by_substitution(const Grammar& grammar, const Membership& derives);
  // The same for random variations of sentences, short and long, until one is found or about
  // `queries` have been rejected. A variation that the grammar derives costs no query.
  std::vector<Word> at_random(const Grammar& grammar, const Membership& derives,
                              std::size_t queries, Random& random);

 private:
  const std::vector<Word>& accepted_variations(const Context& frame, const Word& x,
                                               const Alphabet& letters);

  Oracle* oracle_;
  std::map<std::tuple<Context, Word, Alphabet>, std::vector<Word>> accepted_;
};

}  // namespace exreg
