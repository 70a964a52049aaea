// First few nonterminals are chosen, then few of the productions among them. With little to choose
// from and only short right-hand sides, the examples can be derived only by recursion, which is
// what makes the part generalise.

#include "core/learn/literal/readable_part.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <tuple>

#include "core/grammar/recogniser.h"
#include "core/learn/literal/table_parser.h"
#include "core/learn/literal/tuples.h"

namespace exreg {
namespace {

constexpr Nonterminal kNewStart = ReadablePart::kNewStart;
constexpr std::size_t kAnyWidth = SIZE_MAX;

// A set of the items 0 to count − 1 that is `enough`, with none to spare and early items preferred.
// Bisection finds the last item needed, then the one before it, and so on.
template <class Enough>
std::vector<std::uint32_t> first_enough(std::uint32_t count, Enough enough) {
  std::vector<std::uint32_t> needed;
  while (count > 0 && !enough(0, needed)) {
    std::uint32_t too_few = 0;
    while (too_few + 1 < count) {
      const std::uint32_t middle = std::midpoint(too_few, count);
      (enough(middle, needed) ? count : too_few) = middle;
    }
    needed.push_back(--count);
  }
  return needed;
}

// A, B, …, Z without S and the target's L, then A2, B2 and so on.
std::string name_of(std::size_t number) {
  constexpr std::string_view kLetters = "ABCDEFGHIJKMNOPQRTUVWXYZ";
  const std::size_t round = number / kLetters.size();
  return kLetters[number % kLetters.size()] + (round == 0 ? "" : std::to_string(round + 1));
}

std::size_t symbols_in(const ReadablePart& part) {
  std::size_t symbols = part.sources.size();
  for (const Production& production : part.hypothesis.grammar.productions) {
    symbols += 1 + production.nonterminals.size();
    for (const Word& w : production.strings) symbols += w.size();
  }
  return symbols;
}

class Extractor {
 public:
  Extractor(const ProductionTable& table, std::span<const Word> examples, std::size_t width,
            Work& work)
      : table_(&table),
        width_(width),
        examples_(examples.begin(), examples.end()),
        chosen_{table.family().start().value_or(kNewStart)},
        work_(&work) {
    std::ranges::sort(examples_, Shortlex());
  }

  // Succeeds for certain only with kAnyWidth.
  std::optional<ReadablePart> extract() {
    for (auto left = missed(rules(), examples_); !left.empty(); left = missed(rules(), left)) {
      if (add_best_nonterminal(left)) continue;
      if (width_ != kAnyWidth) return std::nullopt;
      add_nonterminals_for(left.front());
    }
    for (std::size_t i = 1; i < chosen_.size();) {
      const std::vector<Nonterminal> before = chosen_;
      chosen_.erase(chosen_.begin() + static_cast<std::ptrdiff_t>(i));
      if (derives_all(rules())) continue;
      chosen_ = before;
      ++i;
    }
    return finish(fewest(rules()));
  }

 private:
  // The table's productions among the chosen nonterminals, numbered as in `chosen_`.
  [[nodiscard]] std::vector<TableRule> rules() const {
    const Frames& frames = table_->frames();
    const Nonterminal first = chosen_[0] == kNewStart ? 1 : 0;
    std::vector<TableRule> all;
    for (Nonterminal b = 1; first == 1 && b < chosen_.size(); ++b) {
      if (table_->initials()[chosen_[b]]) all.push_back({0, frames.begin(1), {b}});
    }
    for (std::size_t n = 0; n <= frames.r(); ++n) {
      TableRule rule{.nonterminals = std::vector<Nonterminal>(n)};
      std::vector<GroupId> groups(n);
      for_each_tuple(n, chosen_.size() - first, [&](std::span<const std::uint32_t> tuple) {
        work_->spend(2 * frames.count(n));
        for (std::size_t i = 0; i < n; ++i) {
          rule.nonterminals[i] = first + tuple[i];
          groups[i] = table_->pools().group_of[chosen_[rule.nonterminals[i]]];
        }
        for (rule.frame = frames.begin(n); rule.frame < frames.begin(n + 1); ++rule.frame) {
          if (frames.terminals(rule.frame) > width_) continue;
          const BitVector& heads = table_->family().sets()[table_->heads(rule.frame, groups)];
          for (rule.head = first; rule.head < chosen_.size(); ++rule.head) {
            if (heads[chosen_[rule.head]]) all.push_back(rule);
          }
        }
        return true;
      });
    }
    return all;
  }

  [[nodiscard]] Grammar grammar_of(std::span<const TableRule> rules) const {
    work_->spend(100 * rules.size());
    Grammar grammar{.names = std::vector<std::string>(chosen_.size())};
    for (const auto& [head, frame, nonterminals] : rules) {
      grammar.productions.push_back({head, table_->frames().strings(frame), nonterminals});
    }
    return grammar;
  }

  [[nodiscard]] auto is_derived_by(std::span<const TableRule> rules) const {
    return [this, recogniser = Recogniser(grammar_of(rules)),
            size = rules.size()](const Word& x) mutable {
      work_->spend((1 + x.size()) * (8 + size));
      return recogniser.derives(x);
    };
  }

  [[nodiscard]] std::vector<Word> missed(std::span<const TableRule> rules,
                                         std::vector<Word> examples) const {
    auto is_derived = is_derived_by(rules);
    std::erase_if(examples, std::ref(is_derived));
    return examples;
  }

  [[nodiscard]] bool derives_all(std::span<const TableRule> rules) const {
    auto is_derived = is_derived_by(rules);
    return std::ranges::all_of(examples_, std::ref(is_derived));
  }

  // Tries the simplest nonterminal of each group, and takes the one that leaves fewest examples.
  bool add_best_nonterminal(const std::vector<Word>& left) {
    std::vector<Nonterminal> options;
    for (const Pools::Group& group : table_->pools().groups) {
      if (group.kinds.any()) options.push_back(group.nonterminals[0]);
    }
    std::ranges::sort(options);
    std::optional<Nonterminal> best;
    std::size_t fewest_left = left.size();
    for (const Nonterminal b : options) {
      if (fewest_left == 0 || std::ranges::count(chosen_, b) > 0) continue;
      chosen_.push_back(b);
      const std::size_t still_left = missed(rules(), left).size();
      chosen_.pop_back();
      if (still_left < fewest_left) best = b;
      fewest_left = std::min(fewest_left, still_left);
    }
    if (best) chosen_.push_back(*best);
    return best.has_value();
  }

  // For when no single nonterminal helps.
  void add_nonterminals_for(const Word& x) {
    const std::size_t size = table_->family().size();
    const auto enough = [&](std::uint32_t count, const std::vector<Nonterminal>& more) {
      work_->spend(size);
      BitVector allowed(size);
      for (Nonterminal b = 0; b < count; ++b) allowed.set(b);
      for (const Nonterminal b : more) allowed.set(b);
      for (const Nonterminal b : chosen_) {
        if (b != kNewStart) allowed.set(b);
      }
      return TableParser(*table_, allowed).derives(x, *work_);
    };
    for (const Nonterminal b : first_enough(size, enough)) chosen_.push_back(b);
  }

  // Short right-hand sides are preferred, since they are the general ones.
  [[nodiscard]] std::vector<TableRule> fewest(const std::vector<TableRule>& rules) const {
    std::vector<std::tuple<std::size_t, std::size_t, TableRule>> ranked;
    for (const TableRule& rule : rules) {
      const std::size_t terminals = table_->frames().terminals(rule.frame);
      ranked.emplace_back(terminals + rule.nonterminals.size(), terminals, rule);
    }
    std::ranges::sort(ranked);
    const auto take = [&](std::uint32_t count, const std::vector<std::uint32_t>& more) {
      std::vector<TableRule> taken;
      for (std::uint32_t i = 0; i < count; ++i) taken.push_back(std::get<TableRule>(ranked[i]));
      for (const std::uint32_t i : more) taken.push_back(std::get<TableRule>(ranked[i]));
      return taken;
    };
    return take(0, first_enough(ranked.size(), [&](std::uint32_t count, const auto& more) {
                  return derives_all(take(count, more));
                }));
  }

  [[nodiscard]] ReadablePart finish(std::vector<TableRule> rules) const {
    std::ranges::sort(rules);
    ReadablePart part{.sources = chosen_,
                      .hypothesis = {.grammar = grammar_of(rules), .partial = true}};
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
      part.hypothesis.grammar.names[i] = i == 0 ? "S" : name_of(i - 1);
      part.hypothesis.meanings.push_back(
          chosen_[i] == kNewStart ? Expression() : table_->family().meaning(chosen_[i]));
    }
    for (TableRule& rule : rules) {
      rule.head = chosen_[rule.head];
      for (Nonterminal& b : rule.nonterminals) b = chosen_[b];
    }
    part.rules = std::move(rules);
    return part;
  }

  const ProductionTable* table_;
  std::size_t width_;  // the most terminals on a right-hand side
  std::vector<Word> examples_;
  std::vector<Nonterminal> chosen_;  // the start symbol first
  Work* work_;
};

}  // namespace

bool holds(const ProductionTable& table, const TableRule& rule) {
  return rule.head == kNewStart ? table.initials()[rule.nonterminals[0]] : table.has(rule);
}

ReadablePart readable_part(const ProductionTable& table, std::span<const Word> examples,
                           Work& work) {
  std::vector<ReadablePart> parts;
  for (const std::size_t width : std::array<std::size_t, 5>{2, 3, 4, 6, kAnyWidth}) {
    if (auto part = Extractor(table, examples, width, work).extract()) parts.push_back(*part);
    if (parts.size() == 2) break;
  }
  return std::ranges::min(parts, {}, symbols_in);
}

}  // namespace exreg
