#pragma once

// Chooses the nonterminals: a beam search over lists of sets for the cheapest cover. A move adds
// one proposed set and then drops the earlier sets that it makes unnecessary.

#include <set>
#include <span>
#include <vector>

#include "core/learn/guided/audit.h"
#include "core/learn/guided/cover.h"

namespace exreg {

struct Breadth {
  std::size_t beam;             // covers kept after each round
  std::size_t proposals;        // of each kind, for each cover
  std::size_t nested_kernels;   // proposals that may be kernels of kernels, which cost many queries
  std::size_t refined_kernels;  // proposals that are also tried within one branch of a union
  std::size_t patience;         // rounds without gain before the search stops
  std::uint64_t work;           // after which it stops at the first round without gain
};

class Search {
 public:
  Search(WorkingSets& sets, Rules& rules, std::size_t r)
      : sets_(&sets), rules_(&rules), coverer_(sets, rules, r) {}

  // The cover by these sets, less the banned ones. Its productions have passed the full test.
  Cover cover(std::vector<SetId> sets);
  // The cheapest cover that the search reaches from these sets.
  Cover improve(std::vector<SetId> sets, const Breadth& breadth);

  void refute(const Cover& cover, const Refutation& fault);
  // Neither this set nor one built like it that looks the same is used again.
  void ban(SetId set) { banned_.push_back(set); }
  void lift_bans() { banned_.clear(); }

 private:
  Cover audited(Cover draft);
  Cover screened_cover(std::vector<SetId> sets, std::size_t bound = SIZE_MAX);
  std::vector<Cover> successors(const Cover& cover, const Breadth& breadth);
  std::vector<SetId> new_sets(const Cover& cover, const Breadth& breadth);
  SetId plainest_twin(const Expression& expression);
  Cover without_needless_sets(Cover best);
  bool is_banned(SetId set);

  WorkingSets* sets_;
  Rules* rules_;
  Coverer coverer_;
  std::vector<SetId> banned_;
  Random random_{3};
  std::set<std::vector<RuleId>> audited_;
};

}  // namespace exreg
