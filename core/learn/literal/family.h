#pragma once

// The nonterminals of a literal learner between two rebuilds: all that the three learners do not
// have in common. Each tests B0 → w0 B1 … Bn wn by filling the right-hand side from a finite *pool*
// for each Bi, and asking which heads admit the result.

#include <memory>
#include <optional>
#include <span>

#include "core/learn/learner.h"
#include "core/learn/literal/set_table.h"

namespace exreg {

class Family {
 public:
  Family(const Family&) = delete;
  Family(Family&&) = delete;
  Family& operator=(const Family&) = delete;
  Family& operator=(Family&&) = delete;
  virtual ~Family() = default;

  // Nonterminals are numbered from the simplest up.
  [[nodiscard]] std::size_t size() const { return sets_[SetTable::kEmpty].size(); }
  [[nodiscard]] virtual Meaning meaning(Nonterminal b) const = 0;
  // Without one, the initial nonterminals are those whose pools lie within the target.
  [[nodiscard]] virtual std::optional<Nonterminal> start() const { return std::nullopt; }

  // Takes in all the examples so far, of which the first `seen` have been tested against already.
  // Returns whether that gives new grounds against strings that heads admitted before.
  virtual bool meet_examples(std::span<const Word> /*examples*/, std::size_t /*seen*/,
                             Oracle& /*oracle*/) {
    return false;
  }
  // The nonterminals that have x, a substring of an example, in their pools.
  virtual SetTable::Id pools_with(WordView x, Oracle& oracle) {
    return admitting(sets_.full(), x, oracle);
  }
  // Those of `heads` that admit x, or that have no new grounds against it.
  virtual SetTable::Id admitting(SetTable::Id heads, WordView x, Oracle& oracle) = 0;

  // About how many queries `admitting` makes for a new string.
  [[nodiscard]] virtual std::size_t queries_per_string() const = 0;

  SetTable& sets() { return sets_; }
  [[nodiscard]] const SetTable& sets() const { return sets_; }

 protected:
  explicit Family(std::size_t size) : sets_(size) {}

 private:
  SetTable sets_;
};

// Algorithm 1: the guarded expressions of size at most k over Con(T).
std::unique_ptr<Family> expression_family(std::span<const Word> examples, const Alphabet& alphabet,
                                          const Bounds& bounds);
// The dual learner: the sets of 1 to k contexts from Con(T).
std::unique_ptr<Family> context_family(std::span<const Word> examples, std::size_t k);
// The primal learner: the sets of 1 to k strings from Sub(T).
std::unique_ptr<Family> kernel_family(std::span<const Word> examples, std::size_t k);

}  // namespace exreg
