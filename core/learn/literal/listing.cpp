#include "core/learn/literal/listing.h"

#include <algorithm>
#include <tuple>

#include "core/learn/literal/tuples.h"

namespace exreg {
namespace {

std::uint64_t saturated_product(std::uint64_t x, std::uint64_t y) {
  return y != 0 && x > UINT64_MAX / y ? UINT64_MAX : x * y;
}

class Lister {
 public:
  Lister(const ProductionTable& table, const ReadablePart& part, const CandidateFilter& filter)
      : table_(&table), filter_(filter), offset_(filter.offset) {
    if (filter.head) head_ = part.sources.at(*filter.head);
    std::ranges::copy_if(part.rules, back_inserter(kept_), [&](const TableRule& rule) {
      return head_ ? rule.head == head_ : rule.head != ReadablePart::kNewStart;
    });
  }

  Listing list() {
    section(CandidateStatus::kKept, kept_.size(), [&] {
      for (const TableRule& rule : kept_) offer(rule);
    });
    if (head_ == ReadablePart::kNewStart) {
      const std::size_t initials = table_->initials().count();
      section(CandidateStatus::kValid, initials - kept_.size(), [&] { offer_initials(); });
      section(CandidateStatus::kRefuted, table_->initials().size() - initials,
              [&] { offer_initials(); });
    } else if (filter_.status != CandidateStatus::kKept) {
      const Natural valid = table_->count_valid(head_);
      section(CandidateStatus::kValid, valid - kept_.size(), [&] { offer_cells(); });
      section(CandidateStatus::kRefuted, candidates() - valid, [&] { offer_cells(); });
    }
    return std::move(listing_);
  }

 private:
  [[nodiscard]] Natural candidates() const {
    const GrammarSize size = table_->size();
    return head_ ? size.right_sides() : size.candidates();
  }
  [[nodiscard]] bool is_full() const { return listing_.rules.size() >= filter_.limit; }
  [[nodiscard]] bool wants_valid() const { return status_ == CandidateStatus::kValid; }

  template <class OfferAll>
  void section(CandidateStatus status, const Natural& count, OfferAll offer_all) {
    if (filter_.status.value_or(status) != status) return;
    listing_.total += count;
    status_ = status;
    if (!is_full() && !skips(count.saturated())) offer_all();
  }

  // Passes over `count` rules if the page begins after them.
  bool skips(std::uint64_t count) {
    if (offset_ < count) return false;
    offset_ -= count;
    return true;
  }

  void offer(const TableRule& rule) {
    if (wants_valid() && std::ranges::count(kept_, rule) > 0) return;
    if (!is_full() && !skips(1)) listing_.rules.push_back({.rule = rule, .status = status_});
  }

  void offer_initials() {
    (wants_valid() ? table_->initials() : ~table_->initials()).for_each([&](Nonterminal b) {
      offer({ReadablePart::kNewStart, table_->frames().begin(1), {b}});
    });
  }

  void offer_cells() {
    const Frames& frames = table_->frames();
    for (std::size_t n = 0; n <= frames.r(); ++n) {
      for (Frames::Id frame = frames.begin(n); frame < frames.begin(n + 1); ++frame) {
        const bool goes_on = for_each_tuple(n, table_->pools().groups.size(), [&](auto groups) {
          offer_cell(frame, groups);
          return !is_full();
        });
        if (!goes_on) return;
      }
    }
  }

  void offer_cell(Frames::Id frame, std::span<const GroupId> groups) {
    const SetTable& sets = table_->family().sets();
    const SetTable::Id valid = table_->heads(frame, groups);
    const std::size_t all = head_ ? 1 : sets[valid].size();
    const std::size_t good = head_ ? static_cast<int>(sets[valid][*head_]) : sets.count(valid);
    const std::size_t heads = wants_valid() ? good : all - good;
    if (heads == 0) return;
    std::uint64_t count = heads;
    for (const GroupId g : groups) count = saturated_product(count, members(g).size());
    if (skips(count - kept_before(frame, groups, {}))) return;

    std::vector<Nonterminal> listed;
    (wants_valid() ? sets[valid] : ~sets[valid]).for_each([&](Nonterminal b) {
      if (head_.value_or(b) == b) listed.push_back(b);
    });
    // The kept rules are gaps in the cell's numbering, so the page may begin a little further on.
    std::uint64_t rank = offset_;
    offset_ = kept_before(frame, groups, rule_at(frame, groups, listed, rank));
    for (; rank < count && !is_full(); ++rank) offer(rule_at(frame, groups, listed, rank));
  }

  // A cell's rules are numbered by their nonterminals, from left to right, and then by head.
  [[nodiscard]] TableRule rule_at(Frames::Id frame, std::span<const GroupId> groups,
                                  std::span<const Nonterminal> heads, std::uint64_t rank) const {
    TableRule rule{heads[rank % heads.size()], frame, std::vector<Nonterminal>(groups.size())};
    rank /= heads.size();
    for (std::size_t i = groups.size(); i-- > 0; rank /= members(groups[i]).size()) {
      rule.nonterminals[i] = members(groups[i])[rank % members(groups[i]).size()];
    }
    return rule;
  }

  // The kept rules that a list of valid ones leaves out of a cell, or of its part before `end`.
  [[nodiscard]] std::size_t kept_before(Frames::Id frame, std::span<const GroupId> groups,
                                        const std::optional<TableRule>& end) const {
    if (!wants_valid()) return 0;
    const auto group_of = [&](Nonterminal b) { return table_->pools().group_of[b]; };
    return std::ranges::count_if(kept_, [&](const TableRule& rule) {
      return rule.frame == frame && std::ranges::equal(rule.nonterminals, groups, {}, group_of) &&
             (!end ||
              std::tie(rule.nonterminals, rule.head) < std::tie(end->nonterminals, end->head));
    });
  }

  [[nodiscard]] const std::vector<Nonterminal>& members(GroupId g) const {
    return table_->pools().groups[g].nonterminals;
  }

  const ProductionTable* table_;
  CandidateFilter filter_;
  std::optional<Nonterminal> head_;  // in the table's numbers
  std::vector<TableRule> kept_;
  std::uint64_t offset_;  // how many rules are still to be passed over
  CandidateStatus status_ = CandidateStatus::kKept;
  Listing listing_;
};

}  // namespace

Listing list_rules(const ProductionTable& table, const ReadablePart& part,
                   const CandidateFilter& filter) {
  return Lister(table, part, filter).list();
}

}  // namespace exreg
