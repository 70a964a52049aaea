#pragma once

// Candidate productions over working sets, and what is known of their validity. Tests are lazy,
// cheapest first, and a refutation is kept for good.

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/learn/guided/working_sets.h"
#include "core/learn/validity.h"

namespace exreg {

using RuleId = std::uint32_t;

// A span of a word, handed to a set that holds it.
struct Slot {
  std::uint16_t begin;
  std::uint16_t end;
  SetId set;
};

struct Rule {
  std::u32string_view numbers;  // of the head, w0, B1, w1, …, Bn, wn
  std::size_t cost = 0;

  // The words of E that the rule makes from members of its children, each child being shorter or
  // of a smaller set. Because of that condition, covering X ∩ E implies deriving it.
  BitVector products;
  bool is_screened = false;
  std::size_t tested_on = 0;  // how many strings E and the witnesses held at the last full test
  std::optional<std::size_t> fell_at;

  [[nodiscard]] SetId head() const { return numbers[0]; }
  [[nodiscard]] std::size_t arity() const { return numbers.size() / 2 - 1; }
  [[nodiscard]] WordId string(std::size_t i) const { return numbers[2 * i + 1]; }
  [[nodiscard]] SetId child(std::size_t i) const { return numbers[2 * i + 2]; }
};

class Rules {
 public:
  explicit Rules(WorkingSets& sets) : sets_(&sets) {}

  // The rule that `word` becomes when its slots, which are in order, are handed over.
  RuleId rule_for(SetId head, WordId word, std::span<const Slot> slots);
  const Rule& operator[](RuleId rule) const { return rules_[rule]; }
  [[nodiscard]] std::size_t size() const { return rules_.size(); }
  [[nodiscard]] std::vector<Word> strings(RuleId id) const;

  // Three tests of rising cost, each of which includes the one before: against the bits already
  // known, on the shortest members, and on members of all lengths.
  bool fits_known_bits(RuleId id);
  bool passes_screen(RuleId id);
  bool passes_full_test(RuleId id);

  void refute(RuleId rule, Witness witness);
  // Null if the rule stands, or fell on known bits: that witness is in E and easy to find again.
  [[nodiscard]] const Witness* witness(RuleId rule) const;
  // The step of the history that refutations from now on belong to.
  void set_step(std::size_t step) { step_ = step; }

 private:
  using Pools = std::vector<std::vector<Word>>;

  bool makes(const Rule& rule, WordId word, std::size_t child, std::size_t begin);
  bool holds_on(RuleId id, const Pools& pools);
  Pools shortest_members(const Rule& rule, std::size_t count);
  std::vector<Word> varied_members(SetId set);

  WorkingSets* sets_;
  WordTable numbers_;
  Word buffer_;
  std::deque<Rule> rules_;
  std::map<RuleId, Witness> witnesses_;
  std::size_t step_ = 0;
};

}  // namespace exreg
