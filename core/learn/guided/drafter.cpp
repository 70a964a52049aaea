#include "core/learn/guided/drafter.h"

#include <algorithm>
#include <bit>

#include "core/learn/guided/cost.h"
#include "core/learn/guided/ladder.h"
#include "core/learn/guided/widen.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestInSample = 128;
constexpr std::size_t kLongestUnpaid = 32;  // once the allowance is spent
constexpr std::size_t kShortGap = 10;       // not worth shortening
constexpr std::size_t kGapsPerRound = 3;
constexpr std::size_t kQueriesForGaps = 6;  // per unit of doubt
constexpr std::size_t kReadableCost = 200;

}  // namespace

Drafter::Drafter(Denotations& denotations, SymbolClasses& classes, std::size_t r)
    : oracle_(&denotations.oracle()),
      classes_(&classes),
      sample_(denotations, classes, r),
      allowance_(oracle_->work()),
      gap_finder_(*oracle_),
      cover_{.sets = {table().sets.target()}},
      grammar_(grammar_of(cover_, table().rules)) {}

void Drafter::begin_step(WordView example, std::size_t step) {
  sample_.set_step(step);
  allowance_.earn(example);
  // More examples bring more atoms, with which a banned set may have a name after all.
  if (std::has_single_bit(++examples_)) table().search.lift_bans();
}

bool Drafter::learn(const Word& sentence) {
  if (!allowance_.may_search() && sentence.size() > kLongestUnpaid) return false;
  Ladder ladder(sentence, *oracle_);
  bool has_changed = false;
  while (const auto lesson = ladder.descend(derives())) {
    if (lesson->size() > kLongestInSample) break;
    has_changed = true;
    // More parts of a skeleton are alike, so it may be shortened further.
    const Word skeleton = classes_->study(*lesson);
    sample_.add(skeleton == *lesson ? skeleton : shortened(skeleton));
    cover_again();
    close_gaps();
  }
  return has_changed;
}

Word Drafter::shortened(const Word& sentence) {
  return Ladder(sentence, *oracle_).descend(derives()).value_or(sentence);
}

bool Drafter::close_gaps() {
  while (!is_gapless_) {
    if (!allowance_.may_chase_gaps()) return false;
    if (const std::vector<Word> gaps = find_gaps(); !gaps.empty()) {
      allowance_.spend_round();
      add_gaps(gaps);
      if (++patches_ > 1 && allowance_.is_outgrown(cover_.cost)) search();
    } else if (cover_.cost > kReadableCost && allowance_.has_grown(cover_.cost)) {
      search();
    } else {
      is_gapless_ = true;
      patches_ = 0;
      allowance_.note_success();
    }
  }
  return true;
}

std::vector<Word> Drafter::find_gaps(std::size_t depth) {
  const bool has_kernel = std::ranges::any_of(sets(), has_pump);
  const std::size_t queries = kQueriesForGaps * doubt_about(grammar_) * (has_kernel ? 2 : 1);
  return latest_gaps_ = gap_finder_.anywhere(grammar_, derives(), depth * queries, random_);
}

// The longer the gaps last, the more of them are taken: recursion is the cheaper way to derive a
// pattern only once the sample holds enough of its cases.
void Drafter::add_gaps(std::span<const Word> gaps) {
  for (const Word& gap : gaps.first(std::min(gaps.size(), kGapsPerRound + patches_ / 2))) {
    if (gap.size() > gaps.front().size() + 2) break;
    const Word lesson = gap.size() <= kShortGap ? gap : shortened(gap);
    sample_.add(sample_.studied().find(lesson) ? gap : lesson);
  }
  cover_again();
}

Membership Drafter::derives() {
  return [this](WordView x) {
    oracle_->work().spend(kWorkPerSymbolParsed * x.size());
    return recogniser().derives(x);
  };
}

Recogniser& Drafter::recogniser() {
  if (!recogniser_ || recogniser_classes_ != classes_->version()) {
    recogniser_classes_ = classes_->version();
    return recogniser_.emplace(with_class_nonterminals(grammar_, *classes_));
  }
  return *recogniser_;
}

void Drafter::adopt(Cover cover) {
  cover_ = std::move(cover);
  Grammar grammar = grammar_of(cover_, table().rules);
  if (grammar == grammar_) return;
  grammar_ = std::move(grammar);
  recogniser_.reset();
  is_gapless_ = false;
}

bool Drafter::has_near_gaps(const Cover& cover) {
  const Grammar grammar = grammar_of(cover, table().rules);
  Recogniser recogniser(with_class_nonterminals(grammar, *classes_));
  return !gap_finder_.near(grammar, [&](WordView x) { return recogniser.derives(x); }).empty();
}

// After a setback the present sets may be what leads the search astray, so it first starts afresh.
void Drafter::search() {
  Search& search = table().search;
  const Breadth wide = allowance_.breadth();
  if (allowance_.has_failed_before() && cover_.sets.size() > 1) {
    Cover best = search.improve({table().sets.target()}, wide);
    if (best.cost >= cover_.cost || has_near_gaps(best)) {
      Breadth narrow = wide;
      narrow.beam = narrow.patience = 1;
      const Cover improved = search.improve(cover_.sets, narrow);
      best = std::ranges::min(search.cover(best.sets), improved, {}, &Cover::cost);
    }
    adopt(std::move(best));
  } else {
    adopt(search.improve(cover_.sets, wide));
  }
  allowance_.note_search(cover_.cost);
}

void Drafter::refute(const Refutation& fault) {
  table().search.refute(cover_, fault);
  const std::size_t cost = cover_.cost;
  std::optional<Cover> narrowed = allowance_.may_search() ? without_strays(fault) : std::nullopt;
  cover_again();
  if (narrowed && narrowed->cost < cover_.cost) adopt(std::move(*narrowed));
  if (4 * cover_.cost > 5 * cost && allowance_.may_search()) search();
}

// If a stray broke the production, its set can be narrowed to the members that the production
// accepts. Where that was done before and the set is the head, its pump kernel does it for good.
std::optional<Cover> Drafter::without_strays(const Refutation& fault) {
  const Production& production = grammar_.productions[fault.production];
  const auto& [parts, whole, unused] = fault.witness;
  const std::vector<Expression> old = sets();
  std::size_t end = 0;
  for (std::size_t slot = 0; slot < parts.size(); ++slot) {
    const std::size_t begin = end + production.strings[slot].size();
    end = begin + parts[slot].size();
    const Nonterminal child = production.nonterminals[slot];
    if (child == grammar_.start || recogniser().derives(child, parts[slot])) continue;

    const Context around{whole.substr(0, begin), whole.substr(end)};
    const Expression narrower = child == production.head && old[child].op != Operator::kQuery
                                    ? Expression::unary(Operator::kPump, old[child], around)
                                    : Expression::binary(Operator::kAnd, old[child],
                                                         quotient_of(old[production.head], around));
    if (!table().sets.is_affordable(narrower)) break;
    std::vector<SetId> offered = cover_.sets;
    offered[child] = table().sets.add(narrower);
    return table().search.cover(std::move(offered));
  }
  return std::nullopt;
}

void Drafter::ban(Nonterminal nonterminal) {
  table().search.ban(cover_.sets[nonterminal]);
  cover_again();
  if (allowance_.may_search()) search();
}

}  // namespace exreg
