// One step's tests: from a table to the next.

#include <algorithm>
#include <map>

#include "core/learn/literal/production_table.h"
#include "core/learn/literal/tuples.h"
#include "core/support/limits.h"

namespace exreg {
namespace {

using Cells = std::vector<SetTable::Id>;
// For each new index, the old ones that it is made from.
using Sources = std::vector<std::vector<std::uint32_t>>;

// Re-indexes a table of n-tuples one slot at a time, combining the sources of each cell.
template <class Combine>
Cells regroup(Cells cells, std::size_t n, std::size_t old_radix, const Sources& sources,
              SetTable::Id neutral, Combine combine, Work& work) {
  for (std::size_t slot = 0, outer = 1; slot < n; ++slot, outer *= sources.size()) {
    std::size_t inner = 1;
    for (std::size_t later = slot + 1; later < n; ++later) inner *= old_radix;
    Cells next(outer * sources.size() * inner, neutral);
    for (std::size_t to = 0; to < outer * sources.size(); ++to) {
      const std::vector<std::uint32_t>& olds = sources[to % sources.size()];
      work.spend(std::uint64_t{inner} * (1 + olds.size()));
      for (const std::uint32_t old : olds) {
        const std::size_t from = (to / sources.size() * old_radix) + old;
        for (std::size_t i = 0; i < inner; ++i) {
          next[(to * inner) + i] = combine(next[(to * inner) + i], cells[(from * inner) + i]);
        }
      }
    }
    cells = std::move(next);
  }
  return cells;
}

Natural power(std::size_t base, std::size_t exponent) {
  Natural result = 1;
  for (std::size_t i = 0; i < exponent; ++i) result = result * base;
  return result;
}

}  // namespace

class ProductionTable::Update {
 public:
  Update(const ProductionTable& before, std::span<const Word> examples, Oracle& oracle)
      : before_(&before), table_(before), family_(before.family_.get()), oracle_(&oracle) {
    work().spend(family_->size() + before.row_of_.size());
    table_.examples_ = examples.size();
    table_.pools_.add(examples, before.examples_, *family_, oracle);
    retests_ = family_->meet_examples(examples, before.examples_, oracle) || before.examples_ == 0;
    link_kinds_and_groups();
  }

  std::optional<ProductionTable> run() {
    if (!tests_fit()) return std::nullopt;
    table_.rows_.clear();
    for (Frames::Id frame = 0; frame < table_.row_of_.size(); ++frame) {
      if (!place(frame, test(frame))) return std::nullopt;
    }
    find_initials();
    return std::move(table_);
  }

 private:
  [[nodiscard]] Work& work() const { return oracle_->work(); }
  [[nodiscard]] const std::vector<Pools::Kind>& kinds() const { return table_.pools_.kinds; }
  [[nodiscard]] bool has_new_kinds() const { return kinds().size() > before_->pools_.kinds.size(); }

  void link_kinds_and_groups() {
    old_groups_with_.resize(kinds().size());
    for (const Pools::Group& group : table_.pools_.groups) {
      work().spend(8 + kinds().size());
      std::vector<std::uint32_t>& pool = kinds_in_.emplace_back();
      group.kinds.for_each([&](std::size_t kind) {
        pool.push_back(kind);
        old_groups_with_[kind].push_back(before_->pools_.group_of[group.nonterminals[0]]);
      });
    }
  }

  // After a rebuild, every tuple of kinds costs at least one string for each frame.
  [[nodiscard]] bool tests_fit() const {
    Natural cells;
    for (std::size_t n = 0; n <= table_.frames().r(); ++n) {
      cells += power(kinds().size(), n) * table_.frames().count(n);
    }
    if (before_->examples_ == 0) cells = cells * family_->queries_per_string();
    return cells <= limits::kLiteralTests.most;
  }

  // A row's cells for the present kinds. One whose groups have no heads left needs no more tests.
  const Cells& widened(std::uint32_t index) {
    const Row& row = *before_->rows_[index];
    if (!has_new_kinds()) return row.by_kinds;
    const auto [entry, is_new] = widened_.try_emplace(index);
    if (!is_new) return entry->second;
    const auto any = [](SetTable::Id x, SetTable::Id y) { return std::max(x, y); };
    entry->second = regroup(row.by_groups, row.n, before_->pools_.groups.size(), old_groups_with_,
                            SetTable::kEmpty, any, work());
    auto cell = entry->second.begin();
    auto old_cell = row.by_kinds.begin();
    for_each_tuple(row.n, kinds().size(), [&](std::span<const std::uint32_t> tuple) {
      const bool is_old = std::ranges::all_of(tuple, [&](auto kind) { return old_size(kind) > 0; });
      const SetTable::Id heads = is_old ? *old_cell++ : family_->sets().full();
      if (*cell != SetTable::kEmpty) *cell = heads;
      ++cell;
      return true;
    });
    return entry->second;
  }

  [[nodiscard]] std::size_t old_size(std::size_t kind) const {
    const std::vector<Pools::Kind>& old = before_->pools_.kinds;
    return kind < old.size() ? old[kind].strings.size() : 0;
  }

  Cells test(Frames::Id frame) {
    Cells cells = widened(before_->row_of_[frame]);
    work().spend(16 + cells.size());
    strings_ = table_.frames().strings(frame);
    members_.resize(strings_.size() - 1);
    auto cell = cells.begin();
    for_each_tuple(members_.size(), kinds().size(), [&](std::span<const std::uint32_t> tuple) {
      narrow(*cell++, tuple, 0, retests_);
      return true;
    });
    return cells;
  }

  // Keeps the heads that admit each tuple of strings of these kinds that has not been tested.
  void narrow(SetTable::Id& heads, std::span<const std::uint32_t> tuple, std::size_t slot,
              bool is_untested) {
    if (heads == SetTable::kEmpty) return;
    if (slot == tuple.size()) {
      if (!is_untested) return;
      work().spend(8);
      heads = family_->admitting(heads, fill(strings_, members_), *oracle_);
      return;
    }
    const std::vector<Word>& members = kinds()[tuple[slot]].strings;
    const std::size_t tested = old_size(tuple[slot]);
    const bool must_be_new = !is_untested && slot + 1 == tuple.size();
    for (std::size_t i = must_be_new ? tested : 0; i < members.size(); ++i) {
      members_[slot] = members[i];
      narrow(heads, tuple, slot + 1, is_untested || i >= tested);
    }
  }

  // Gives the frame its row. Returns whether there is room for it.
  bool place(Frames::Id frame, Cells by_kinds) {
    const std::shared_ptr<const Row>& old = before_->rows_[before_->row_of_[frame]];
    const auto [entry, is_new] = rows_.try_emplace({old->n, std::move(by_kinds)}, rows_.size());
    table_.row_of_[frame] = entry->second;
    if (!is_new) return true;
    cells_ += power(kinds_in_.size(), old->n);
    if (cells_ > limits::kLiteralCells.most) return false;
    const Cells& cells = entry->first.second;
    const bool is_same = !has_new_kinds() && cells == old->by_kinds;
    table_.rows_.push_back(is_same ? old : std::make_shared<Row>(row_of(old->n, cells)));
    return family_->sets().bytes() <= limits::kLiteralBytes.most;
  }

  Row row_of(std::size_t n, const Cells& by_kinds) {
    SetTable& sets = family_->sets();
    const auto meet = [&](SetTable::Id x, SetTable::Id y) { return sets.meet(x, y, work()); };
    Row row{
        .n = n,
        .by_kinds = by_kinds,
        .by_groups = regroup(by_kinds, n, kinds().size(), kinds_in_, sets.full(), meet, work())};
    work().spend(row.by_groups.size());
    row.valid = table_.count_in(row, std::nullopt);
    return row;
  }

  void find_initials() {
    table_.initials_ = BitVector(family_->size());
    if (const std::optional<Nonterminal> start = family_->start()) {
      table_.initials_.set(*start);
      return;
    }
    for (const Pools::Kind& kind : kinds()) {
      if (!kind.within_target) table_.initials_ |= family_->sets()[kind.holders];
    }
    table_.initials_ = ~table_.initials_;
  }

  const ProductionTable* before_;
  ProductionTable table_;
  Family* family_;
  Oracle* oracle_;
  bool retests_ = false;     // whether old tuples have to be tested again
  Sources kinds_in_;         // by group
  Sources old_groups_with_;  // by kind
  std::map<std::uint32_t, Cells> widened_;
  std::map<std::pair<std::size_t, Cells>, std::uint32_t> rows_;  // by n and the cells of kinds
  Natural cells_;

  // The frame being tested.
  std::vector<Word> strings_;
  std::vector<WordView> members_;
};

std::optional<ProductionTable> ProductionTable::tested_on(std::span<const Word> examples,
                                                          Oracle& oracle) const {
  return Update(*this, examples, oracle).run();
}

}  // namespace exreg
