#include "core/learn/literal/production_table.h"

#include "core/learn/literal/tuples.h"
#include "core/support/limits.h"

namespace exreg {
namespace {

// Tests the right-hand sides of one frame. They share their strings, so each is looked up once.
class FrameTest {
 public:
  FrameTest(Family& family, const Pools& pools, Oracle& oracle)
      : family_(&family), pools_(&pools), oracle_(&oracle) {}

  void begin(std::vector<Word> strings) {
    strings_ = std::move(strings);
    known_.clear();
  }

  // Those of `heads` that admit every tuple from the groups' pools. Unless `all`, tuples that were
  // there at the previous step are skipped.
  SetTable::Id narrow(SetTable::Id heads, std::span<const GroupId> groups, bool all) {
    heads_ = heads;
    groups_ = groups;
    members_.resize(groups.size());
    if (all || !groups.empty()) fill_from(0, 0, all);
    return heads_;
  }

 private:
  void fill_from(std::size_t slot, std::uint64_t tuple, bool is_new) {
    if (slot == groups_.size()) {
      oracle_->work().spend(6);
      heads_ = family_->sets().meet(heads_, heads_of(tuple), oracle_->work());
      return;
    }
    const Group& group = pools_->groups[groups_[slot]];
    const bool must_be_new = !is_new && slot + 1 == groups_.size();
    for (std::size_t i = must_be_new ? group.old_size : 0;
         i < group.pool.size() && heads_ != SetTable::kEmpty; ++i) {
      members_[slot] = pools_->strings[group.pool[i]];
      fill_from(slot + 1, (tuple * pools_->strings.size()) + group.pool[i],
                is_new || i >= group.old_size);
    }
  }

  SetTable::Id heads_of(std::uint64_t tuple) {
    if (const auto found = known_.find(tuple); found != known_.end()) return found->second;
    return known_[tuple] = family_->heads_of(fill(strings_, members_), *oracle_);
  }

  Family* family_;
  const Pools* pools_;
  Oracle* oracle_;
  std::vector<Word> strings_;
  ankerl::unordered_dense::map<std::uint64_t, SetTable::Id> known_;  // by the members' numbers
  std::span<const GroupId> groups_;
  std::vector<WordView> members_;
  SetTable::Id heads_ = SetTable::kEmpty;
};

bool fits(const Frames& frames, const Pools& pools) {
  Natural cells;
  Natural tuples = 1;
  for (std::size_t n = frames.r() + 1; n-- > 0;) {
    cells = (cells * pools.groups.size()) + frames.count(n);
    if (n > 0) tuples = tuples * pools.strings.size();
  }
  return cells <= limits::kLiteralCells.most && tuples.saturated() < UINT64_MAX;
}

}  // namespace

ProductionTable::ProductionTable(std::unique_ptr<Family> family, Frames frames)
    : family_(std::move(family)),
      frames_(std::make_shared<Frames>(std::move(frames))),
      pools_(family_->size()) {
  for (std::size_t n = 0; n <= frames_->r(); ++n) {
    cells_.emplace_back(frames_->count(n), family_->sets().full());
  }
}

ProductionTable::ProductionTable(const ProductionTable& previous, Pools pools, std::size_t examples)
    : family_(previous.family_),
      frames_(previous.frames_),
      pools_(std::move(pools)),
      examples_(examples),
      cells_(previous.cells_.size()) {
  const std::optional<Nonterminal> start = family_->start();
  for (Nonterminal b = 0; b < family_->size(); ++b) {
    initials_.push_back(start ? b == *start : pools_.groups[pools_.group_of[b]].within_target);
  }
}

std::optional<ProductionTable> ProductionTable::tested_on(std::span<const Word> examples,
                                                          Oracle& oracle) const {
  Pools pools = pools_.with_examples(examples, examples_, *family_, oracle);
  if (!fits(*frames_, pools)) return std::nullopt;
  const bool all = family_->meet_examples(examples, examples_, oracle) || examples_ == 0;
  ProductionTable next(*this, std::move(pools), examples.size());
  const std::vector<Group>& groups = next.pools_.groups;
  FrameTest test(*family_, next.pools_, oracle);
  for (std::size_t n = 0; n < cells_.size(); ++n) {
    std::vector<GroupId> parents(n);
    for (Frames::Id frame = frames_->begin(n); frame < frames_->begin(n + 1); ++frame) {
      test.begin(frames_->strings(frame));
      const bool finished = for_each_tuple(n, groups.size(), [&](std::span<const GroupId> tuple) {
        oracle.work().spend(2);
        for (std::size_t i = 0; i < n; ++i) parents[i] = groups[tuple[i]].parent;
        const SetTable::Id before = heads(frame, parents);
        const bool is_dead = before == SetTable::kEmpty;
        next.cells_[n].push_back(is_dead ? before : test.narrow(before, tuple, all));
        return is_dead || family_->sets().bytes() <= limits::kLiteralBytes.most;
      });
      if (!finished) return std::nullopt;
    }
  }
  return next;
}

bool ProductionTable::has(const TableRule& rule) const {
  std::vector<GroupId> groups;
  for (const Nonterminal b : rule.nonterminals) groups.push_back(pools_.group_of[b]);
  return family().sets()[heads(rule.frame, groups)][rule.head];
}

GrammarSize ProductionTable::size() const {
  GrammarSize size{.nonterminals = family_->size()};
  for (std::size_t n = 0; n < cells_.size(); ++n) size.frames.emplace_back(frames_->count(n));
  return size;
}

Natural ProductionTable::count_valid(std::optional<Nonterminal> head) const {
  const SetTable& sets = family().sets();
  Natural total;
  for (std::size_t n = 0; n < cells_.size(); ++n) {
    std::vector<std::uint64_t> by_tuple(cells_[n].size() / frames_->count(n));
    for (auto cell = cells_[n].begin(); cell != cells_[n].end();) {
      for (std::uint64_t& sum : by_tuple) {
        sum += head ? static_cast<std::size_t>(sets[*cell][*head]) : sets.count(*cell);
        ++cell;
      }
    }
    auto sum = by_tuple.begin();
    for_each_tuple(n, pools_.groups.size(), [&](std::span<const GroupId> tuple) {
      Natural count = *sum++;
      for (const GroupId g : tuple) count = count * pools_.groups[g].nonterminals.size();
      total += count;
      return true;
    });
  }
  return total;
}

}  // namespace exreg
