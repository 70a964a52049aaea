#pragma once

// Candidate productions over working sets, and what is known of their validity. Tests are lazy,
// cheapest first, and a refutation is kept for good.

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "core/learn/guided/working_sets.h"
#include "core/learn/validity.h"

namespace exreg {

using RuleId = std::uint32_t;

// A span of a word, handed to a set that holds it.
struct Slot {
  std::size_t begin;
  std::size_t end;
  SetId set;
};

struct Rule {
  SetId head = 0;
  std::vector<WordId> strings;
  std::vector<SetId> children;
  std::size_t cost = 0;
  std::optional<Witness> witness;
  std::size_t fell_at = 0;

  // The words of E that the rule makes from members of its children, each child being shorter or
  // of a smaller set. Because of that condition, covering X ∩ E implies deriving it.
  BitVector products;
  bool is_screened = false;
  std::size_t tested_on = 0;  // how many strings E and the witnesses held at the last full test
};

class Rules {
 public:
  explicit Rules(WorkingSets& sets) : sets_(&sets) {}

  // The rule that `word` becomes when its slots, which are in order, are handed over.
  RuleId rule_for(SetId head, WordId word, std::span<const Slot> slots);
  const Rule& operator[](RuleId rule) const { return rules_[rule]; }
  [[nodiscard]] std::size_t size() const { return rules_.size(); }
  [[nodiscard]] std::vector<Word> strings(RuleId rule) const;

  // Three tests of rising cost, each of which includes the one before: against the bits already
  // known, on the shortest members, and on members of all lengths.
  bool fits_known_bits(RuleId rule);
  bool passes_screen(RuleId rule);
  bool passes_full_test(RuleId rule);
  void refute(RuleId rule, Witness witness);
  // The step of the history that refutations from now on belong to.
  void set_step(std::size_t step) { step_ = step; }

 private:
  bool makes(const Rule& rule, WordId word, std::size_t child, std::size_t begin,
             std::vector<WordId>& parts);
  bool holds_on(RuleId rule, const std::vector<std::vector<Word>>& pools);
  std::vector<Word> shortest_members(SetId set, std::size_t count);
  std::vector<Word> varied_members(SetId set);

  WorkingSets* sets_;
  WordTable keys_;  // head, w0, B1, w1, … as one string of numbers
  Word key_;
  std::deque<Rule> rules_;
  std::size_t step_ = 0;
};

}  // namespace exreg
