#include "core/learn/guided/drafter.h"

#include <algorithm>

#include "core/learn/guided/ladder.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestSample = 128;
constexpr std::size_t kGapsPerRound = 3;
constexpr std::size_t kRandomTries = 24;
constexpr std::size_t kSymbolsPerRound = 3;
constexpr std::uint64_t kFirstWork = 100'000'000;
constexpr std::uint64_t kWorkPerSymbol = 500'000;
constexpr std::size_t kSmallCost = 100;  // a grammar this small needs no search to be readable

}  // namespace

Drafter::Drafter(Denotations& denotations, SymbolClasses& classes, std::size_t r)
    : denotations_(&denotations),
      classes_(&classes),
      r_(r),
      gap_finder_(denotations.oracle()),
      table_(std::make_shared<Table>(denotations)),
      cover_{.sets = {table_->sets.target()}},
      grammar_(grammar_of(cover_, table_->rules)),
      recogniser_(grammar_),
      work_allowed_(kFirstWork) {}

void Drafter::allow_for(WordView example, std::size_t step) {
  table_->rules.set_step(step_ = step);
  rounds_left_ += example.size() / kSymbolsPerRound + (examples_ > 0 ? 1 : 0);
  work_allowed_ += kWorkPerSymbol * example.size();
  // More examples bring more atoms, with which a banned set may have a name after all.
  if (std::has_single_bit(++examples_)) table_->search.lift_bans();
}

bool Drafter::may_search() const { return table_->sets.work().spent() < work_allowed_; }

bool Drafter::learn(const Word& sentence) {
  Ladder ladder(classes_->skeleton(sentence), denotations_->oracle());
  bool has_changed = false;
  while (const auto lesson = ladder.descend([&](WordView x) { return derives(x); })) {
    if (lesson->size() > kLongestSample) break;
    add_to_sample(*lesson);
    recover();
    close_gaps();
    has_changed = true;
  }
  return has_changed;
}

bool Drafter::close_gaps() {
  for (bool is_first = true; !is_gapless_; is_first = false) {
    if (rounds_left_ == 0 || !may_search()) return false;
    const std::vector<Word> missed = gaps(kRandomTries);
    if (missed.empty()) {
      if (cover_.cost > kSmallCost && 2 * cover_.cost > 3 * searched_cost_) {
        search();
      } else {
        is_gapless_ = true;
        setbacks_ /= 2;
      }
      continue;
    }
    --rounds_left_;
    for (std::size_t i = 0; i < missed.size() && i < kGapsPerRound; ++i) {
      const auto lesson =
          Ladder(missed[i], denotations_->oracle()).descend([&](WordView x) { return derives(x); });
      if (lesson) add_to_sample(*lesson);
    }
    recover();
    if (!is_first && !gaps(0).empty()) search();
  }
  return true;
}

std::optional<Word> Drafter::find_gap(std::size_t tries) {
  if (rounds_left_ == 0 || !may_search()) return std::nullopt;
  std::vector<Word> missed = gaps(tries);
  if (missed.empty()) return std::nullopt;
  return std::move(missed.front());
}

std::vector<Word> Drafter::gaps(std::size_t tries) {
  const Membership is_derived = [&](WordView x) { return derives(x); };
  std::vector<Word> missed = gap_finder_.near_productions(grammar_, is_derived);
  if (missed.empty() && tries > 0)
    missed = gap_finder_.at_random(grammar_, is_derived, tries, random_);
  return missed;
}

bool Drafter::derives(WordView sentence) {
  table_->sets.work().spend(sentence.size() * 16);
  if (recogniser_.derives(sentence)) return true;
  const Word skeleton = classes_->skeleton(Word(sentence));
  return skeleton != sentence && recogniser_.derives(skeleton);
}

void Drafter::add_to_sample(const Word& sentence) {
  sample_.push_back(classes_->study(sentence));
  if (classes_version_ != classes_->version()) restudy_sample();
  studied_.intern(sample_.back());
  table_->sets.add_to_sample(sample_.back());
}

// When classes change, so can skeletons. E is then built anew, without the strings that they were.
void Drafter::restudy_sample() {
  const std::vector<Word> before = sample_;
  for (Word& sentence : sample_) sentence = classes_->study(sentence);
  classes_version_ = classes_->version();
  if (sample_ == before) return;
  const std::vector<Expression> kept = sets();
  examined_before_ = examined();
  table_ = std::make_shared<Table>(*denotations_);
  table_->rules.set_step(step_);
  for (const Expression& set : kept) table_->sets.add(set);
  for (const Word& sentence : sample_) {
    studied_.intern(sentence);
    table_->sets.add_to_sample(sentence);
  }
}

void Drafter::adopt(Cover cover) {
  cover_ = std::move(cover);
  Grammar grammar = grammar_of(cover_, table_->rules);
  if (grammar == grammar_) return;
  grammar_ = std::move(grammar);
  recogniser_ = Recogniser(grammar_);
  is_gapless_ = false;
}

void Drafter::search() {
  std::vector<Cover> starts{cover_};
  // The present sets may be what leads the search astray.
  if (setbacks_ % 2 == 1)
    starts.push_back(table_->search.cover({table_->sets.target()}, breadth().r));
  adopt(table_->search.improve(std::move(starts), breadth()));
  searched_cost_ = cover_.cost;
  ++setbacks_;
}

Breadth Drafter::breadth() const {
  const std::size_t level = std::min<std::size_t>(setbacks_ / 2, 4);
  return {.beam = 1 + level,
          .proposals = 3 + level,
          .patience = level == 0 ? 1U : 2U,
          .r = std::min(r_, 3 + level / 2 * r_)};
}

void Drafter::refute(const Fault& fault) {
  table_->rules.refute(cover_.choices[fault.production].rule, fault.witness);
  for (const Word& part : fault.witness.parts) table_->sets.remember(part);
  const std::size_t cost = cover_.cost;
  std::optional<Cover> refined = may_search() ? without_strays(fault) : std::nullopt;
  recover();
  if (refined && refined->cost < cover_.cost) adopt(std::move(*refined));
  if (4 * cover_.cost > 5 * cost && may_search()) search();
}

// If a stray broke the production, its set can be narrowed to the members that the production
// accepts. When that has been tried before and the set is the head, its pump kernel does it for
// good.
std::optional<Cover> Drafter::without_strays(const Fault& fault) {
  const Production& production = grammar_.productions[fault.production];
  for (std::size_t slot = 0; slot < production.nonterminals.size(); ++slot) {
    const Nonterminal child = production.nonterminals[slot];
    if (child == grammar_.start || recogniser_.derives(child, fault.witness.parts[slot])) continue;
    std::size_t begin = production.strings[slot].size();
    for (std::size_t i = 0; i < slot; ++i)
      begin += production.strings[i].size() + fault.witness.parts[i].size();
    const Word& whole = fault.witness.whole;
    const Context around{whole.substr(0, begin),
                         whole.substr(begin + fault.witness.parts[slot].size())};
    const std::vector<Expression> old = sets();
    const Expression narrower = child == production.head && old[child].op != Operator::kQuery
                                    ? Expression::unary(Operator::kPump, old[child], around)
                                    : Expression::binary(Operator::kAnd, old[child],
                                                         quotient_of(old[production.head], around));
    if (size(narrower) > kLargestWorkingSet) return std::nullopt;
    std::vector<SetId> offered = cover_.sets;
    offered[child] = table_->sets.add(narrower);
    return table_->search.cover(std::move(offered), breadth().r);
  }
  return std::nullopt;
}

void Drafter::ban(Nonterminal nonterminal) {
  table_->search.ban(cover_.sets[nonterminal]);
  recover();
  if (may_search()) search();
}

std::vector<Expression> Drafter::sets() const {
  std::vector<Expression> expressions;
  expressions.reserve(cover_.sets.size());
  for (const SetId set : cover_.sets) expressions.push_back(table_->sets.expression(set));
  return expressions;
}

}  // namespace exreg
