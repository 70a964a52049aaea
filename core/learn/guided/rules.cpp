#include "core/learn/guided/rules.h"

#include <algorithm>

#include "core/learn/guided/cost.h"

namespace exreg {
namespace {

constexpr std::size_t kShortMembers = 6;
constexpr std::size_t kLongMembers = 6;
constexpr std::size_t kWitnessMembers = 6;
constexpr std::size_t kLatestWitnesses = 24;
constexpr std::uint64_t kWorkPerNewRule = 400;  // it is kept, so this bounds memory too

}  // namespace

RuleId Rules::rule_for(SetId head, WordId word, std::span<const Slot> slots) {
  const Universe& universe = sets_->universe();
  buffer_.assign(1, head);
  std::size_t at = 0;
  std::size_t terminals = universe[word].size();
  for (const Slot& slot : slots) {
    buffer_.push_back(universe.span(word, at, slot.begin));
    buffer_.push_back(slot.set);
    at = slot.end;
    terminals -= slot.end - slot.begin;
  }
  buffer_.push_back(universe.span(word, at, universe[word].size()));
  const RuleId rule = numbers_.intern(buffer_);
  sets_->work().spend(rule < rules_.size() ? 32 : kWorkPerNewRule);
  if (rule == rules_.size()) {
    rules_.push_back(
        {.numbers = numbers_[rule], .cost = cost_of_production(terminals, slots.size())});
  }
  return rule;
}

std::vector<Word> Rules::strings(RuleId id) const {
  const Rule& rule = rules_[id];
  std::vector<Word> strings;
  strings.reserve(rule.arity() + 1);
  for (std::size_t i = 0; i <= rule.arity(); ++i)
    strings.emplace_back(sets_->universe()[rule.string(i)]);
  return strings;
}

bool Rules::fits_known_bits(RuleId id) {
  Rule& rule = rules_[id];
  const Universe& universe = sets_->universe();
  const std::size_t known = rule.products.size();
  if (rule.fell_at || known == universe.size()) return !rule.fell_at;

  const BitVector& head = sets_->bits(rule.head());
  const std::size_t begin = universe[rule.string(0)].size();
  const std::span<const WordId> words = universe.beginning_with(rule.string(0));
  const WordId last = rule.string(rule.arity());
  const std::size_t tail = universe[last].size();
  sets_->work().spend(8 * words.size());
  BitVector products = rule.products;
  products.grow(universe.size());
  for (auto word = std::ranges::lower_bound(words, known); word != words.end(); ++word) {
    const std::size_t length = universe[*word].size();
    if (length < tail || universe.span(*word, length - tail, length) != last ||
        !makes(rule, *word, 0, begin))
      continue;
    if (!head[*word]) {
      rule.fell_at = step_;
      return false;
    }
    products.set(*word);
  }
  rule.products = std::move(products);
  return true;
}

// Whether word[begin, …) is made by the rule's right-hand side from `child` onwards.
bool Rules::makes(const Rule& rule, WordId word, std::size_t child, std::size_t begin) {
  const Universe& universe = sets_->universe();
  const std::size_t length = universe[word].size();
  if (child == rule.arity()) return begin == length;
  const WordId after = rule.string(child + 1);
  const std::size_t gap = universe[after].size();
  if (begin + gap > length) return false;
  const BitVector& members = sets_->bits(rule.child(child));
  const bool is_last = child + 1 == rule.arity();
  for (std::size_t end = is_last ? length - gap : begin; end + gap <= length; ++end) {
    const WordId part = universe.span(word, begin, end);
    if (!members[part] || universe.span(word, end, end + gap) != after) continue;
    if (part == word && sets_->bits(rule.head()).is_subset_of(members)) continue;
    if (is_last || makes(rule, word, child + 1, end + gap)) return true;
  }
  return false;
}

bool Rules::passes_screen(RuleId id) {
  if (!fits_known_bits(id)) return false;
  Rule& rule = rules_[id];
  if (!rule.is_screened)
    rule.is_screened = holds_on(id, shortest_members(rule, rule.arity() == 1 ? 3 : 2));
  return rule.is_screened;
}

// Each slot in turn takes members of all lengths while the others hold their shortest. Then long
// members meet, since some productions fail only when no child is short.
bool Rules::passes_full_test(RuleId id) {
  if (!passes_screen(id)) return false;
  Rule& rule = rules_[id];
  const std::size_t evidence = sets_->universe().size() + sets_->witnesses().size();
  if (rule.tested_on == evidence) return true;
  Pools longest;
  for (std::size_t slot = 0; slot < rule.arity(); ++slot) {
    Pools pools = shortest_members(rule, 1);
    const std::vector<Word>& varied = pools[slot] = varied_members(rule.child(slot));
    if (!holds_on(id, pools)) return false;
    longest.emplace_back(
        varied.end() - std::min<std::ptrdiff_t>(std::ssize(varied), rule.arity() > 2 ? 2 : 3),
        varied.end());
  }
  if (!holds_on(id, longest)) return false;
  rule.tested_on = evidence;
  return true;
}

bool Rules::holds_on(RuleId id, const Pools& pools) {
  const Rule& rule = rules_[id];
  const Membership head = [&](WordView x) { return sets_->may_contain(rule.head(), x); };
  const std::vector<std::span<const Word>> views(pools.begin(), pools.end());
  sets_->work().spend(kWorkPerNewRule);
  std::optional<Witness> witness = find_witness(head, strings(id), views);
  if (!witness) return true;
  for (std::size_t i = 0; i < rule.arity(); ++i) {
    if (!sets_->contains(rule.child(i), witness->parts[i])) return true;
  }
  refute(id, std::move(*witness));
  return false;
}

void Rules::refute(RuleId rule, Witness witness) {
  witnesses_.emplace(rule, std::move(witness));
  rules_[rule].fell_at = step_;
}

const Witness* Rules::witness(RuleId rule) const {
  const auto found = witnesses_.find(rule);
  return found == witnesses_.end() ? nullptr : &found->second;
}

Rules::Pools Rules::shortest_members(const Rule& rule, std::size_t count) {
  Pools pools(rule.arity());
  for (std::size_t i = 0; i < pools.size(); ++i) {
    const std::span<const WordId> members = sets_->members(rule.child(i));
    for (const WordId word : members.first(std::min(count, members.size()))) {
      pools[i].emplace_back(sets_->universe()[word]);
    }
  }
  return pools;
}

// The shortest members in E, some from all along the rest, and the latest witnesses.
std::vector<Word> Rules::varied_members(SetId set) {
  const std::span<const WordId> members = sets_->members(set);
  const std::span<const WordId> longer = members.subspan(std::min(kShortMembers, members.size()));
  const std::size_t count = std::min(kLongMembers, longer.size());
  std::vector<Word> varied;
  for (const WordId word : members.first(members.size() - longer.size()))
    varied.emplace_back(sets_->universe()[word]);
  for (std::size_t i = 1; i <= count; ++i) {
    varied.emplace_back(sets_->universe()[longer[i * longer.size() / count - 1]]);
  }
  const WordTable& witnesses = sets_->witnesses();
  const std::size_t from_universe = varied.size();
  for (std::size_t age = 1; age <= std::min(witnesses.size(), kLatestWitnesses); ++age) {
    if (varied.size() == from_universe + kWitnessMembers) break;
    const WordView x = witnesses[witnesses.size() - age];
    if (sets_->may_contain(set, x))
      varied.emplace(varied.begin() + static_cast<std::ptrdiff_t>(from_universe), x);
  }
  return varied;
}

}  // namespace exreg
