#include "core/learn/literal/production_table.h"

#include "core/learn/literal/tuples.h"

namespace exreg {

ProductionTable::ProductionTable(std::unique_ptr<Family> family, Frames frames)
    : family_(std::move(family)),
      frames_(std::make_shared<Frames>(std::move(frames))),
      pools_(family_->size()) {
  const SetTable::Id all = family_->sets().full();
  for (std::size_t n = 0; n <= frames_->r(); ++n) {
    Row row{.n = n, .by_kinds = Cells(n == 0 ? 1 : 0, all), .by_groups = {all}};
    row.valid = count_in(row, std::nullopt);
    rows_.push_back(std::make_shared<Row>(std::move(row)));
    row_of_.resize(frames_->begin(n + 1), n);
  }
}

bool ProductionTable::has(const TableRule& rule) const {
  std::vector<GroupId> groups;
  for (const Nonterminal b : rule.nonterminals) groups.push_back(pools_.group_of[b]);
  return family().sets()[heads(rule.frame, groups)][rule.head];
}

GrammarSize ProductionTable::size() const {
  GrammarSize size{.nonterminals = family_->size()};
  for (std::size_t n = 0; n <= frames_->r(); ++n) size.frames.emplace_back(frames_->count(n));
  return size;
}

Natural ProductionTable::count_valid(std::optional<Nonterminal> head) const {
  std::vector<std::uint64_t> frames(rows_.size());
  for (const std::uint32_t row : row_of_) ++frames[row];
  Natural total;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    total += (head ? count_in(*rows_[i], head) : rows_[i]->valid) * frames[i];
  }
  return total;
}

Natural ProductionTable::count_in(const Row& row, std::optional<Nonterminal> head) const {
  const SetTable& sets = family().sets();
  auto cell = row.by_groups.begin();
  const auto next_count = [&]() -> std::uint64_t {
    const SetTable::Id heads = *cell++;
    return head ? static_cast<std::size_t>(sets[heads][*head]) : sets.count(heads);
  };
  if (row.n == 0) return next_count();
  Natural total;
  for_each_tuple(row.n - 1, pools_.groups.size(), [&](std::span<const GroupId> front) {
    // At most the square of the number of nonterminals.
    std::uint64_t ends = 0;
    for (const Pools::Group& last : pools_.groups) ends += next_count() * last.nonterminals.size();
    Natural count = ends;
    for (const GroupId g : front) count = count * pools_.groups[g].nonterminals.size();
    total += count;
    return true;
  });
  return total;
}

}  // namespace exreg
