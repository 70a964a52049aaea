#include "core/learn/guided/search.h"

#include <algorithm>
#include <set>

#include "core/learn/guided/proposals.h"

namespace exreg {
namespace {

constexpr std::size_t kLargestIntersection = 3;

std::vector<SetId> sorted(std::vector<SetId> sets) {
  std::ranges::sort(sets);
  return sets;
}

}  // namespace

Cover Search::cover(std::vector<SetId> sets, std::size_t r) {
  std::erase_if(sets, [&](SetId set) { return std::ranges::count(banned_, set) > 0; });
  const auto holds = [&](const Choice& choice) { return rules_->passes_full_test(choice.rule); };
  for (;;) {
    const Cover& found = screened_cover(sets, r);
    if (std::ranges::count_if(found.choices, holds) == std::ssize(found.choices)) return found;
  }
}

Cover Search::improve(std::vector<Cover> beam, const Breadth& breadth) {
  for (Cover& start : beam) start = without_needless_sets(start, breadth.r);
  Cover best = std::ranges::min(beam, {}, &Cover::cost);
  std::set<std::vector<SetId>> seen;
  for (const Cover& start : beam) seen.insert(sorted(start.sets));

  for (std::size_t idle = 0; idle < breadth.patience && !beam.empty();) {
    std::vector<Cover> next;
    for (const Cover& kept : beam) {
      std::ranges::move(successors(kept, breadth), std::back_inserter(next));
    }
    std::ranges::stable_sort(next, {}, &Cover::cost);
    beam.clear();
    // A screened cover may be too good to be true, so twice as many as needed are tested in full.
    for (const Cover& screened : next) {
      if (beam.size() == 2 * breadth.beam) break;
      if (seen.contains(sorted(screened.sets))) continue;
      Cover tested = without_needless_sets(cover(screened.sets, breadth.r), breadth.r);
      if (seen.contains(sorted(tested.sets))) continue;
      if (std::ranges::count(beam, tested.sets, &Cover::sets) == 0)
        beam.push_back(std::move(tested));
    }
    std::ranges::stable_sort(beam, {}, &Cover::cost);
    beam.resize(std::min(beam.size(), breadth.beam));
    for (const Cover& kept : beam) seen.insert(sorted(kept.sets));
    ++idle;
    if (!beam.empty() && beam.front().cost < best.cost) {
      best = beam.front();
      idle = 0;
    }
  }
  return best;
}

const Cover& Search::screened_cover(std::vector<SetId> sets, std::size_t r) {
  if (const std::pair now(sets_->universe().size(), r); covers_are_for_ != now) {
    covers_.clear();
    covers_are_for_ = now;
  }
  std::ranges::sort(sets);
  Cover& known = covers_[sets];
  const auto fell = [&](const Choice& choice) {
    return (*rules_)[choice.rule].witness.has_value();
  };
  if (known.sets.empty() || std::ranges::any_of(known.choices, fell))
    known = coverer_.cover(sets, r);
  return known;
}

std::vector<Cover> Search::successors(const Cover& cover, const Breadth& breadth) {
  std::vector<Cover> covers;
  for (const SetId set : new_sets(cover, breadth.proposals)) {
    std::vector<SetId> sets = cover.sets;
    sets.push_back(set);
    const Cover& with_set = screened_cover(sets, breadth.r);
    if (std::ranges::count(with_set.sets, set) > 0) covers.push_back(with_set);
  }
  return covers;
}

std::vector<SetId> Search::new_sets(const Cover& cover, std::size_t count) {
  std::vector<SetId> known = cover.sets;
  const auto offer = [&](const Expression& expression) {
    if (size(expression) > kLargestWorkingSet) return false;
    const SetId set = sets_->add(expression);
    const auto is_twin = [&](SetId other) { return sets_->look_alike(set, other); };
    if (sets_->members(set).size() < 2 || std::ranges::any_of(known, is_twin) || is_banned(set)) {
      return false;
    }
    known.push_back(set);
    return true;
  };
  for (const Expression& quotient : propose_quotients(cover, count, *sets_, *rules_)) {
    if (!offer(quotient)) continue;
    // Two sets that overlap may be one nonterminal, seen through contexts that each let in strays.
    const BitVector& bits = sets_->bits(known.back());
    for (const SetId other : cover.sets) {
      const Expression both =
          Expression::binary(Operator::kAnd, sets_->expression(other), quotient);
      const std::size_t common = bits.count_common(sets_->bits(other));
      if (size(both) <= kLargestIntersection && 2 * common >= bits.count()) offer(both);
    }
  }
  for (const Expression& kernel : propose_kernels(cover, count, *sets_, *rules_)) offer(kernel);
  return {known.begin() + std::ssize(cover.sets), known.end()};
}

Cover Search::without_needless_sets(Cover best, std::size_t r) {
  for (std::size_t i = 1; i < best.sets.size(); ++i) {
    std::vector<SetId> fewer = best.sets;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    if (screened_cover(fewer, r).cost > best.cost) continue;
    if (Cover tested = cover(fewer, r); tested.cost <= best.cost) {
      best = std::move(tested);
      i = 0;
    }
  }
  return best;
}

bool Search::is_banned(SetId set) {
  return std::ranges::any_of(banned_, [&](SetId banned) {
    return set == banned || (sets_->expression(set).op == sets_->expression(banned).op &&
                             sets_->look_alike(set, banned));
  });
}

}  // namespace exreg
