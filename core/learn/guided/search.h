#pragma once

// Chooses the nonterminals: a beam search over lists of sets for the cheapest cover. A move adds
// one proposed set and then drops the earlier sets that it makes unnecessary.

#include <map>
#include <span>
#include <vector>

#include "core/learn/guided/cover.h"

namespace exreg {

constexpr std::size_t kLargestWorkingSet = 9;  // size of its expression

struct Breadth {
  std::size_t beam;       // covers kept after each round
  std::size_t proposals;  // of each kind, for each cover
  std::size_t patience;   // rounds without gain before the search stops
  std::size_t r;          // nonterminals on a right-hand side
};

class Search {
 public:
  Search(WorkingSets& sets, Rules& rules) : sets_(&sets), rules_(&rules), coverer_(sets, rules) {}

  // The cover by these sets, less the banned ones. Its productions have passed the full test.
  Cover cover(std::vector<SetId> sets, std::size_t r);
  // The cheapest cover that the search reaches from any of these.
  Cover improve(std::vector<Cover> beam, const Breadth& breadth);

  // Neither this set nor one built like it that looks the same is used again.
  void ban(SetId set) { banned_.push_back(set); }
  void lift_bans() { banned_.clear(); }

 private:
  const Cover& screened_cover(std::vector<SetId> sets, std::size_t r);
  std::vector<Cover> successors(const Cover& cover, const Breadth& breadth);
  std::vector<SetId> new_sets(const Cover& cover, std::size_t count);
  Cover without_needless_sets(Cover cover, std::size_t r);
  bool is_banned(SetId set);

  WorkingSets* sets_;
  Rules* rules_;
  Coverer coverer_;
  std::vector<SetId> banned_;
  std::map<std::vector<SetId>, Cover> covers_;  // for the present E and r
  std::pair<std::size_t, std::size_t> covers_are_for_;
};

}  // namespace exreg
