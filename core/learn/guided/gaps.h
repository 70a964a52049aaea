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

  // Both give sentences of L that are not derived, shortest first. The first is quick, and finds
  // the next case of a pattern.
  std::vector<Word> near(const Grammar& grammar, const Membership& derives);
  // The second goes on to other kinds of gap, and gives up once about `queries` random variations
  // have been rejected.
  std::vector<Word> anywhere(const Grammar& grammar, const Membership& derives, std::size_t queries,
                             Random& random);

 private:
  struct Outline;

  std::vector<Word> near(const Outline& outline, const Membership& derives);
  std::vector<Word> near_productions(const Outline& outline, const Membership& derives);
  std::vector<Word> along_runs(const Outline& outline, const Membership& derives);
  std::vector<Word> by_substitution(const Outline& outline, const Membership& derives);
  std::vector<Word> in_openings(const Outline& outline, const Membership& derives);
  std::vector<Word> at_random(const Outline& outline, const Membership& derives,
                              std::size_t queries, Random& random);
  const std::vector<Word>& accepted_variations(const Context& frame, const Word& x,
                                               const Alphabet& letters);

  Oracle* oracle_;
  std::map<std::tuple<Context, Word, Alphabet>, std::vector<Word>> accepted_;
};

}  // namespace exreg
