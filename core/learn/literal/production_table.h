#pragma once

// The whole grammar of a literal learner at one step. It has a cell for each frame and each tuple
// of groups, and the cell holds the set of valid heads. So one cell stands for millions of
// productions, and none of them is ever stored.

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/learn/literal/counts.h"
#include "core/learn/literal/frames.h"
#include "core/learn/literal/pools.h"

namespace exreg {

// A production of the table, by numbers.
struct TableRule {
  Nonterminal head = 0;
  Frames::Id frame = 0;
  std::vector<Nonterminal> nonterminals;

  auto operator<=>(const TableRule&) const = default;
};

class ProductionTable {
 public:
  // Before any test, when every candidate is valid.
  ProductionTable(std::unique_ptr<Family> family, Frames frames);

  // What is left after testing on all these examples, which must begin with those tested so far.
  // Gives nothing if that would not fit in memory. This table stays as it is, whatever is thrown.
  [[nodiscard]] std::optional<ProductionTable> tested_on(std::span<const Word> examples,
                                                         Oracle& oracle) const;

  [[nodiscard]] const Family& family() const { return *family_; }
  [[nodiscard]] const Frames& frames() const { return *frames_; }
  [[nodiscard]] const Pools& pools() const { return pools_; }

  // The valid heads of a right-hand side, as a set of family().sets().
  [[nodiscard]] SetTable::Id heads(Frames::Id frame, std::span<const GroupId> groups) const {
    return cells_[groups.size()][index(frame, groups)];
  }
  [[nodiscard]] bool has(const TableRule& rule) const;
  [[nodiscard]] const BitVector& initials() const { return initials_; }

  [[nodiscard]] GrammarSize size() const;
  // The valid productions, or those of one head.
  [[nodiscard]] Natural count_valid(std::optional<Nonterminal> head = std::nullopt) const;

 private:
  ProductionTable(const ProductionTable& previous, Pools pools, std::size_t examples);

  [[nodiscard]] std::size_t index(Frames::Id frame, std::span<const GroupId> groups) const {
    std::size_t at = frame - frames_->begin(groups.size());
    for (const GroupId group : groups) at = (at * pools_.groups.size()) + group;
    return at;
  }

  // Shared by the tables between two rebuilds. A family only ever gains sets.
  std::shared_ptr<Family> family_;
  std::shared_ptr<const Frames> frames_;
  Pools pools_;
  std::size_t examples_ = 0;
  std::vector<std::vector<SetTable::Id>> cells_;  // for each n
  BitVector initials_;
};

}  // namespace exreg
