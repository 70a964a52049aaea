#include "core/learn/guided/rules.h"

#include <algorithm>

#include "core/learn/guided/cost.h"

namespace exreg {
namespace {

constexpr std::size_t kShortMembers = 6;
constexpr std::size_t kLongMembers = 6;
constexpr std::size_t kLatestWitnesses = 12;
constexpr std::uint64_t kWorkPerNewRule = 1000;  // it is kept, so this bounds memory too

}  // namespace

RuleId Rules::rule_for(SetId head, WordId word, std::span<const Slot> slots) {
  const Universe& universe = sets_->universe();
  key_.assign(1, head);
  std::size_t at = 0;
  for (const Slot& slot : slots) {
    key_.push_back(universe.span(word, at, slot.begin));
    key_.push_back(slot.set);
    at = slot.end;
  }
  key_.push_back(universe.span(word, at, universe[word].size()));
  sets_->work().spend(16);
  const RuleId id = keys_.intern(key_);
  if (id < rules_.size()) return id;

  sets_->work().spend(kWorkPerNewRule);
  Rule& rule = rules_.emplace_back(Rule{.head = head, .cost = kProductionCost});
  for (std::size_t i = 1; i < key_.size(); ++i) {
    const bool is_string = i % 2 == 1;
    (is_string ? rule.strings : rule.children).push_back(key_[i]);
    rule.cost += is_string ? kTerminalCost * universe[key_[i]].size() : kNonterminalCost;
  }
  return id;
}

std::vector<Word> Rules::strings(RuleId rule) const {
  std::vector<Word> strings;
  for (const WordId word : rules_[rule].strings) strings.emplace_back(sets_->universe()[word]);
  return strings;
}

bool Rules::fits_known_bits(RuleId id) {
  Rule& rule = rules_[id];
  const Universe& universe = sets_->universe();
  if (rule.witness || rule.products.size() == universe.size()) return !rule.witness;

  sets_->work().spend(4 * universe.size());
  const BitVector& head = sets_->bits(rule.head);
  const WordView first = universe[rule.strings.front()];
  const WordView last = universe[rule.strings.back()];
  BitVector products(universe.size());
  std::vector<WordId> parts(rule.children.size());
  for (const WordId word : universe.in_shortlex_order()) {
    const WordView x = universe[word];
    const bool has_both_ends =
        x.size() >= first.size() && x.size() >= last.size() &&
        universe.span(word, 0, first.size()) == rule.strings.front() &&
        universe.span(word, x.size() - last.size(), x.size()) == rule.strings.back();
    if (!has_both_ends || !makes(rule, word, 0, first.size(), parts)) continue;
    if (!head[word]) {
      Witness witness{.whole = Word(x)};
      for (const WordId part : parts) witness.parts.emplace_back(universe[part]);
      refute(id, std::move(witness));
      return false;
    }
    products.set(word);
  }
  rule.products = std::move(products);
  return true;
}

// Whether word[begin, …) is made by the rule's right-hand side from `child` onwards.
bool Rules::makes(const Rule& rule, WordId word, std::size_t child, std::size_t begin,
                  std::vector<WordId>& parts) {
  const Universe& universe = sets_->universe();
  const std::size_t length = universe[word].size();
  if (child == rule.children.size()) return begin == length;
  const WordId after = rule.strings[child + 1];
  const std::size_t gap = universe[after].size();
  if (begin + gap > length) return false;
  const BitVector& members = sets_->bits(rule.children[child]);
  const bool is_last = child + 1 == rule.children.size();
  for (std::size_t end = is_last ? length - gap : begin; end + gap <= length; ++end) {
    const WordId part = parts[child] = universe.span(word, begin, end);
    if (!members[part] || universe.span(word, end, end + gap) != after) continue;
    if (part == word && sets_->bits(rule.head).is_subset_of(members)) continue;
    if (makes(rule, word, child + 1, end + gap, parts)) return true;
  }
  return false;
}

bool Rules::passes_screen(RuleId id) {
  if (!fits_known_bits(id)) return false;
  Rule& rule = rules_[id];
  if (rule.is_screened) return true;
  std::vector<std::vector<Word>> pools;
  pools.reserve(rule.children.size());
  for (const SetId child : rule.children) {
    pools.push_back(shortest_members(child, rule.children.size() == 1 ? 3 : 2));
  }
  return rule.is_screened = holds_on(id, pools);
}

// Each slot in turn takes members of all lengths, while the others hold their shortest.
bool Rules::passes_full_test(RuleId id) {
  if (!passes_screen(id)) return false;
  Rule& rule = rules_[id];
  const std::size_t evidence = sets_->universe().size() + sets_->witnesses().size();
  if (rule.tested_on == evidence) return true;
  for (std::size_t slot = 0; slot < rule.children.size(); ++slot) {
    std::vector<std::vector<Word>> pools;
    pools.reserve(rule.children.size());
    for (const SetId child : rule.children) {
      pools.push_back(pools.size() == slot ? varied_members(child) : shortest_members(child, 1));
    }
    if (!holds_on(id, pools)) return false;
  }
  rule.tested_on = evidence;
  return true;
}

bool Rules::holds_on(RuleId id, const std::vector<std::vector<Word>>& pools) {
  const Membership head = [&](WordView x) { return sets_->contains(rules_[id].head, x); };
  const std::vector<std::span<const Word>> views(pools.begin(), pools.end());
  std::optional<Witness> witness = find_witness(head, strings(id), views);
  if (witness) refute(id, std::move(*witness));
  return !witness;
}

void Rules::refute(RuleId rule, Witness witness) {
  rules_[rule].witness = std::move(witness);
  rules_[rule].fell_at = step_;
}

std::vector<Word> Rules::shortest_members(SetId set, std::size_t count) {
  const std::span<const WordId> members = sets_->members(set);
  std::vector<Word> shortest;
  for (const WordId word : members.first(std::min(count, members.size()))) {
    shortest.emplace_back(sets_->universe()[word]);
  }
  return shortest;
}

std::vector<Word> Rules::varied_members(SetId set) {
  std::vector<Word> varied = shortest_members(set, kShortMembers);
  const std::span<const WordId> longer = sets_->members(set).subspan(varied.size());
  const std::size_t count = std::min(kLongMembers, longer.size());
  for (std::size_t i = 1; i <= count; ++i) {
    varied.emplace_back(sets_->universe()[longer[i * longer.size() / count - 1]]);
  }
  const WordTable& witnesses = sets_->witnesses();
  for (std::size_t i = witnesses.size() - std::min(kLatestWitnesses, witnesses.size());
       i < witnesses.size(); ++i) {
    if (sets_->contains(set, witnesses[i])) varied.emplace_back(witnesses[i]);
  }
  return varied;
}

}  // namespace exreg
