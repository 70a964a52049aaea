#include "core/learn/guided/cover.h"

#include <algorithm>

#include "core/learn/guided/cost.h"

namespace exreg {
namespace {

// How many productions with n nonterminals are extended to n + 1.
constexpr std::size_t kOptionsKept = 5;

Nonterminal index_of(const std::vector<SetId>& sets, SetId set) {
  return std::ranges::find(sets, set) - sets.begin();
}

}  // namespace

Grammar grammar_of(const Cover& cover, const Rules& rules) {
  Grammar grammar{.names = std::vector<std::string>(cover.sets.size())};
  for (const Choice& choice : cover.choices) {
    const Rule& rule = rules[choice.rule];
    Production production{index_of(cover.sets, rule.head), rules.strings(choice.rule), {}};
    for (const SetId child : rule.children) {
      production.nonterminals.push_back(index_of(cover.sets, child));
    }
    grammar.productions.push_back(std::move(production));
  }
  return grammar;
}

Cover Coverer::cover(std::span<const SetId> offered, std::size_t r) {
  Cover cover{.sets = {sets_->target()}};
  for (std::size_t i = 0; i < cover.sets.size(); ++i) {
    cover.cost += kSetCost + size(sets_->expression(cover.sets[i]));
    for (const Choice& choice : cover_set(cover.sets[i], offered, r)) {
      cover.choices.push_back(choice);
      cover.cost += (*rules_)[choice.rule].cost;
      for (const SetId child : (*rules_)[choice.rule].children) {
        if (index_of(cover.sets, child) == cover.sets.size()) cover.sets.push_back(child);
      }
    }
  }
  return cover;
}

std::vector<Choice> Coverer::cover_set(SetId head, std::span<const SetId> offered, std::size_t r) {
  std::vector<Choice> choices;
  BitVector uncovered = sets_->bits(head);
  for (const WordId word : sets_->members(head)) {
    if (!uncovered[word]) continue;
    choices.push_back({best_rule(head, word, uncovered, offered, r), word});
    uncovered -= (*rules_)[choices.back().rule].products;
  }
  drop_redundant(choices);
  return choices;
}

// Starts from head → word, which is always valid, and hands over one more span at a time.
RuleId Coverer::best_rule(SetId head, WordId word, const BitVector& uncovered,
                          std::span<const SetId> offered, std::size_t r) {
  Option best{rules_->rule_for(head, word, {}), {}, 1};
  rules_->fits_known_bits(best.rule);
  const std::vector<Slot> slots = valid_slots(head, word, offered);
  std::vector<Option> options{best};
  for (std::size_t n = 1; n <= r && !options.empty(); ++n) {
    std::vector<Option> longer = extensions(head, word, options, slots, uncovered);
    std::ranges::sort(longer, [&](const Option& x, const Option& y) { return is_better(x, y); });
    options.clear();
    for (Option& option : longer) {
      if (options.size() == kOptionsKept) break;
      // Queries are spent only on a production that would be chosen.
      const bool would_win = (*rules_)[option.rule].products[word] && is_better(option, best);
      if (would_win && !rules_->passes_screen(option.rule)) continue;
      if (would_win) best = option;
      options.push_back(std::move(option));
    }
  }
  return best.rule;
}

// A production is valid only if each of its nonterminals is valid alone, with the other spans left
// as they are. That prunes nearly every combination.
std::vector<Slot> Coverer::valid_slots(SetId head, WordId word, std::span<const SetId> offered) {
  const Universe& universe = sets_->universe();
  const std::size_t length = universe[word].size();
  std::vector<Slot> slots;
  for (const SetId set : offered) {
    const BitVector& members = sets_->bits(set);
    sets_->work().spend(length * length / 2);
    for (std::size_t begin = 0; begin <= length; ++begin) {
      for (std::size_t end = begin; end <= length; ++end) {
        const WordId part = universe.span(word, begin, end);
        if (!members[part] || (part == word && set == head)) continue;
        const Slot slot{begin, end, set};
        if (rules_->passes_screen(rules_->rule_for(head, word, {&slot, 1}))) slots.push_back(slot);
      }
    }
  }
  return slots;
}

std::vector<Coverer::Option> Coverer::extensions(SetId head, WordId word,
                                                 std::span<const Option> options,
                                                 std::span<const Slot> slots,
                                                 const BitVector& uncovered) {
  std::vector<Option> longer;
  std::vector<Slot> combined;
  for (const Option& option : options) {
    const std::vector<Slot>& taken = option.slots;
    for (const Slot& slot : slots) {
      // An empty span can fit in more than one place.
      for (auto place = taken.begin(); place <= taken.end(); ++place) {
        if (place != taken.begin() && place[-1].end > slot.begin) break;
        if (place != taken.end() && place->begin < slot.end) continue;
        combined.assign(taken.begin(), place);
        combined.push_back(slot);
        combined.insert(combined.end(), place, taken.end());
        const RuleId rule = rules_->rule_for(head, word, combined);
        if (std::ranges::find(longer, rule, &Option::rule) != longer.end()) continue;
        if (!rules_->fits_known_bits(rule)) continue;
        longer.push_back({rule, combined, (*rules_)[rule].products.count_common(uncovered)});
      }
    }
  }
  return longer;
}

// Covers more, or else is cheaper, or else has larger sets on its right-hand side.
bool Coverer::is_better(const Option& x, const Option& y) {
  if (x.gain != y.gain) return x.gain > y.gain;
  const Rule& first = (*rules_)[x.rule];
  const Rule& second = (*rules_)[y.rule];
  if (first.cost != second.cost) return first.cost < second.cost;
  const auto breadth = [&](const Rule& rule) {
    std::size_t members = 0;
    for (const SetId child : rule.children) members += sets_->members(child).size();
    return members;
  };
  return std::pair(breadth(first), y.rule) > std::pair(breadth(second), x.rule);
}

// A later, more general production often covers the word that called for an earlier one.
void Coverer::drop_redundant(std::vector<Choice>& choices) const {
  std::vector<Choice> costliest_first = choices;
  std::ranges::stable_sort(costliest_first, std::greater(),
                           [&](const Choice& choice) { return (*rules_)[choice.rule].cost; });
  for (const Choice& choice : costliest_first) {
    BitVector alone = (*rules_)[choice.rule].products;
    sets_->work().spend(choices.size() * alone.blocks().size());
    for (const Choice& other : choices) {
      if (other.rule != choice.rule) alone -= (*rules_)[other.rule].products;
    }
    if (!alone.any()) choices.erase(std::ranges::find(choices, choice.rule, &Choice::rule));
  }
}

}  // namespace exreg
