// The nonterminals of the talk's learners: small sets of contexts, and small sets of strings.

#include <algorithm>

#include "core/expression/intersection.h"
#include "core/learn/literal/family.h"
#include "core/words/fragments.h"
#include "core/words/word_table.h"

namespace exreg {
namespace {

// The subsets of {0, …, items − 1} with 1 to k members, smallest first.
class Subsets {
 public:
  Subsets(std::uint32_t items, std::size_t k) {
    for (std::uint32_t item = 0; item < items; ++item) subsets_.push_back({.last = item});
    for (std::uint32_t rest = 0; rest < subsets_.size() && subsets_[rest].size < k; ++rest) {
      for (std::uint32_t item = subsets_[rest].last + 1; item < items; ++item) {
        subsets_.push_back({.last = item, .rest = rest, .size = subsets_[rest].size + 1});
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return subsets_.size(); }

  [[nodiscard]] std::vector<std::uint32_t> members(std::uint32_t subset) const {
    std::vector<std::uint32_t> items(subsets_[subset].size);
    for (std::size_t i = items.size(); i-- > 0; subset = subsets_[subset].rest) {
      items[i] = subsets_[subset].last;
    }
    return items;
  }

  // The subsets that lie within `items`.
  [[nodiscard]] BitVector within(const BitVector& items, Work& work) const {
    work.spend(size());
    BitVector inside(size());
    for (std::size_t i = 0; i < size(); ++i) {
      const Subset& subset = subsets_[i];
      if (items[subset.last] && (subset.size == 1 || inside[subset.rest])) inside.set(i);
    }
    return inside;
  }

 private:
  struct Subset {
    std::uint32_t last = 0;
    std::uint32_t rest = 0;  // the subset without its last member
    std::uint32_t size = 1;
  };
  std::vector<Subset> subsets_;
};

// Remembers which heads admit a word. Only the first test of a cell is worth it: many frames make
// the same word, and later tests ask only about the few heads that are left.
class FirstTests {
 public:
  template <class Test>
  SetTable::Id get(bool is_first, WordView x, Work& work, Test test) {
    if (!is_first) return test();
    work.spend(8 + x.size());
    if (const auto id = words_.find(x)) return heads_[*id];
    heads_.push_back(test());
    return heads_[words_.intern(x)];
  }

 private:
  WordTable words_;
  std::vector<SetTable::Id> heads_;
};

class ContextFamily final : public Family {
 public:
  ContextFamily(std::vector<Context> contexts, Subsets subsets)
      : Family(subsets.size()), contexts_(std::move(contexts)), subsets_(std::move(subsets)) {}

  [[nodiscard]] Meaning meaning(Nonterminal b) const override {
    std::vector<Context> members;
    for (const std::uint32_t i : subsets_.members(b)) members.push_back(contexts_[i]);
    return intersection_of(members);
  }
  [[nodiscard]] std::size_t queries_per_string() const override { return contexts_.size(); }

  // A set of contexts is a valid head just if each of its contexts is, and those come first.
  SetTable::Id admitting(SetTable::Id heads, WordView x, Oracle& oracle) override {
    return first_tests_.get(heads == sets().full(), x, oracle.work(), [&] {
      oracle.work().spend(contexts_.size());
      BitVector accepting(contexts_.size());
      for (std::size_t i = 0; i < contexts_.size(); ++i) {
        if (sets()[heads][i] && oracle.contains(contexts_[i], x)) accepting.set(i);
      }
      if (const auto known = within_.find(accepting); known != within_.end()) return known->second;
      const SetTable::Id set =
          sets().intern(subsets_.within(accepting, oracle.work()), oracle.work());
      return within_[accepting] = set;
    });
  }

 private:
  std::vector<Context> contexts_;
  Subsets subsets_;
  FirstTests first_tests_;
  ankerl::unordered_dense::map<BitVector, SetTable::Id, Hash> within_;
};

class KernelFamily final : public Family {
 public:
  KernelFamily(std::vector<Word> strings, Subsets subsets)
      : Family(subsets.size()), strings_(std::move(strings)), subsets_(std::move(subsets)) {}

  [[nodiscard]] Meaning meaning(Nonterminal b) const override {
    Kernel kernel;
    for (const std::uint32_t i : subsets_.members(b)) kernel.strings.push_back(strings_[i]);
    return kernel;
  }
  [[nodiscard]] std::size_t queries_per_string() const override { return tests_.size(); }

  bool meet_examples(std::span<const Word> examples, std::size_t seen, Oracle& oracle) override {
    first_tests_ = {};
    spared_by_all_ = sets().full();
    tests_.clear();
    for (const Context& context : contexts(examples.subspan(seen))) {
      const auto has_context = [&](const Word& t) { return context.occurs_in(t); };
      if (std::ranges::any_of(examples.first(seen), has_context)) continue;
      BitVector accepted;
      for (const Word& y : strings_) accepted.push_back(oracle.contains(context, y));
      if (!accepted.any()) continue;
      const BitVector spared = ~subsets_.within(accepted, oracle.work());
      tests_.push_back({.context = context, .spared = sets().intern(spared, oracle.work())});
      spared_by_all_ = sets().meet(spared_by_all_, tests_.back().spared, oracle.work());
    }
    return !tests_.empty();
  }

  SetTable::Id pools_with(WordView x, Oracle& oracle) override {
    BitVector others;
    for (const Word& y : strings_) others.push_back(y != x);
    return sets().intern(~subsets_.within(others, oracle.work()), oracle.work());
  }

  SetTable::Id admitting(SetTable::Id heads, WordView x, Oracle& oracle) override {
    if (sets().meet(heads, spared_by_all_, oracle.work()) == heads) return heads;
    return first_tests_.get(heads == sets().full(), x, oracle.work(), [&] {
      oracle.work().spend(4 * tests_.size());
      for (const Test& test : tests_) {
        const SetTable::Id if_rejected = sets().meet(heads, test.spared, oracle.work());
        if (if_rejected != heads && !oracle.contains(test.context, x)) heads = if_rejected;
      }
      return heads;
    });
  }

 private:
  // A new context. If it rejects a string, only kernels that it does not accept admit that string.
  struct Test {
    Context context;
    SetTable::Id spared = SetTable::kEmpty;
  };

  std::vector<Word> strings_;
  Subsets subsets_;
  std::vector<Test> tests_;
  SetTable::Id spared_by_all_ = SetTable::kEmpty;
  FirstTests first_tests_;
};

}  // namespace

std::unique_ptr<Family> context_family(std::span<const Word> examples, std::size_t k) {
  std::vector<Context> items = contexts(examples);
  Subsets subsets(items.size(), k);
  return std::make_unique<ContextFamily>(std::move(items), std::move(subsets));
}

std::unique_ptr<Family> kernel_family(std::span<const Word> examples, std::size_t k) {
  std::vector<Word> items = substrings(examples);
  Subsets subsets(items.size(), k);
  return std::make_unique<KernelFamily>(std::move(items), std::move(subsets));
}

}  // namespace exreg
