#include "core/learn/guided/search.h"

#include <algorithm>
#include <set>

#include "core/learn/guided/proposals.h"

namespace exreg {
namespace {

constexpr std::size_t kLargestIntersection = 3;
constexpr std::size_t kLongestAudited = 20;

Expression with_outer_pump_only(Expression set) {
  if (set.op == Operator::kPump) set.operands[0] = without_pumps(set.operands[0]);
  return set;
}

std::vector<SetId> sorted(std::vector<SetId> sets) {
  std::ranges::sort(sets);
  return sets;
}

}  // namespace

Cover Search::cover(std::vector<SetId> sets) {
  std::erase_if(sets, [&](SetId set) { return std::ranges::count(banned_, set) > 0; });
  const auto holds = [&](const Choice& choice) { return rules_->passes_full_test(choice.rule); };
  for (;;) {
    Cover found = screened_cover(sets);
    if (std::ranges::count_if(found.choices, holds) == std::ssize(found.choices)) return found;
  }
}

// E is small, and a cover can be cheap by being wrong just beyond it. Its own sentences show that.
Cover Search::audited(Cover draft) {
  for (;;) {
    std::vector<RuleId> rules;
    for (const Choice& choice : draft.choices) rules.push_back(choice.rule);
    if (!audited_.insert(std::move(rules)).second) return draft;
    const Grammar grammar = grammar_of(draft, *rules_);
    const auto fault = Audit(grammar, sets_->expressions(draft.sets), sets_->denotations())
                           .on_sentences(4 * grammar.productions.size(),
                                         2 * grammar.productions.size(), kLongestAudited, random_);
    if (!fault) return draft;
    refute(draft, *fault);
    draft = cover(draft.sets);
  }
}

void Search::refute(const Cover& cover, const Refutation& fault) {
  rules_->refute(cover.choices[fault.production].rule, fault.witness);
  for (const Word& part : fault.witness.parts) sets_->remember(part);
}

Cover Search::improve(std::vector<SetId> sets, const Breadth& breadth) {
  Cover best = audited(without_needless_sets(cover(std::move(sets))));
  const std::uint64_t stop = sets_->work().spent() + breadth.work;
  std::vector<Cover> beam{best};
  std::set<std::vector<SetId>> seen{sorted(best.sets)};

  for (std::size_t idle = 0; idle < breadth.patience && !beam.empty();) {
    std::vector<Cover> next;
    for (const Cover& kept : beam) {
      if (idle > 0 && sets_->work().spent() > stop) break;
      std::ranges::move(successors(kept, breadth), std::back_inserter(next));
    }
    std::ranges::stable_sort(next, {}, &Cover::cost);
    beam.clear();
    // A screened cover may be too good to be true, so twice as many as needed are tested in full.
    for (const Cover& screened : next) {
      if (beam.size() == 2 * breadth.beam) break;
      if (seen.contains(sorted(screened.sets))) continue;
      Cover tested = without_needless_sets(cover(screened.sets));
      if (tested.cost < best.cost) tested = audited(std::move(tested));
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

Cover Search::screened_cover(std::vector<SetId> sets, std::size_t bound) {
  return coverer_.cover(sorted(std::move(sets)), bound);
}

std::vector<Cover> Search::successors(const Cover& cover, const Breadth& breadth) {
  std::vector<Cover> covers;
  for (const SetId set : new_sets(cover, breadth)) {
    std::vector<SetId> sets = cover.sets;
    sets.push_back(set);
    const std::size_t bound = cover.cost * 3 / 2;
    Cover with_set = screened_cover(sets, bound);
    if (with_set.cost <= bound && std::ranges::count(with_set.sets, set) > 0)
      covers.push_back(std::move(with_set));
  }
  return covers;
}

std::vector<SetId> Search::new_sets(const Cover& cover, const Breadth& breadth) {
  std::vector<SetId> known = cover.sets;
  const auto offer = [&](const Expression& expression) {
    if (!sets_->is_affordable(expression)) return false;
    const SetId set = plainest_twin(expression);
    const auto is_twin = [&](SetId other) { return sets_->look_alike(set, other); };
    if (sets_->members(set).size() < 2 || std::ranges::any_of(known, is_twin) || is_banned(set)) {
      return false;
    }
    known.push_back(set);
    return true;
  };
  for (const Expression& quotient : propose_quotients(cover, breadth.proposals, *sets_, *rules_)) {
    if (!offer(quotient)) continue;
    // Two sets that overlap may be one nonterminal, seen through contexts that each let in strays.
    // In a format nearly every context does, so there even a small overlap is worth a try.
    const BitVector& bits = sets_->bits(known.back());
    for (const SetId other : std::vector(known)) {
      const Expression both =
          Expression::binary(Operator::kAnd, sets_->expression(other), quotient);
      const std::size_t common = bits.count_common(sets_->bits(other));
      const bool overlap = std::ranges::count(cover.sets, other) > 0
                               ? 2 * common >= bits.count()
                               : sets_->has_classes() && common > 2;
      if (overlap && size(both) <= kLargestIntersection) offer(both);
    }
  }
  std::size_t nested = 0;
  std::size_t refined = 0;
  for (const Expression& kernel : propose_kernels(cover, breadth.proposals, *sets_, *rules_)) {
    const Expression plain = with_outer_pump_only(kernel);
    offer(plain == kernel || ++nested <= breadth.nested_kernels ? kernel : plain);
    if (++refined <= breadth.refined_kernels && !sets_->has_classes()) {
      for (const Expression& part : refinements_of(plain)) offer(part);
    }
  }
  return {known.begin() + std::ssize(cover.sets), known.end()};
}

// Each pump multiplies the queries that a membership test takes, and makes the set harder to name.
SetId Search::plainest_twin(const Expression& expression) {
  const SetId set = sets_->add(expression);
  for (const Expression& plainer : {without_pumps(expression), with_outer_pump_only(expression)}) {
    const SetId twin = sets_->add(plainer);
    if (sets_->look_alike(twin, set)) return twin;
  }
  return set;
}

Cover Search::without_needless_sets(Cover best) {
  for (std::size_t i = 1; i < best.sets.size(); ++i) {
    std::vector<SetId> fewer = best.sets;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    if (screened_cover(fewer, best.cost).cost > best.cost) continue;
    if (Cover tested = cover(fewer); tested.cost <= best.cost) {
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
