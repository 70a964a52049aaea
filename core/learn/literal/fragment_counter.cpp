#include "core/learn/literal/fragment_counter.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace exreg {
namespace {

// A state is kept, so its price in work also bounds memory.
constexpr std::uint64_t kStateWork = 100;

// For each prefix of x that occurs again, ε included, where its second occurrence ends. This is
// where the failure function of Knuth, Morris and Pratt first reaches the prefix's length.
std::vector<std::size_t> second_occurrences(WordView x) {
  std::vector<std::size_t> ends{1};
  std::vector<std::size_t> border(x.size() + 1);
  for (std::size_t end = 2, length = 0; end <= x.size(); ++end) {
    while (length > 0 && x[length] != x[end - 1]) length = border[length];
    if (x[length] == x[end - 1]) ++length;
    border[end] = length;
    if (length == ends.size()) ends.push_back(end);
  }
  return ends;
}

}  // namespace

void FragmentCounter::add(const Word& example, Work& work) {
  work.spend((1 + example.size()) * (1 + examples_.size()));
  const std::uint64_t added = new_contexts(example);
  if (added == 0) return;
  contexts_ += added;
  examples_.push_back(example);
  const auto holds_it = [&](const auto& other) { return other.first.find(example) != Word::npos; };
  if (std::ranges::any_of(maximal_, holds_it)) return;
  std::erase_if(maximal_,
                [&](const auto& other) { return example.find(other.first) != Word::npos; });
  maximal_.emplace_back(example, intern(example));
}

std::uint64_t FragmentCounter::new_contexts(WordView example) const {
  // known[i] is how many right sides are known to go with the prefix of length i.
  std::vector<std::size_t> known(example.size() + 1);
  for (const Word& other : examples_) {
    const std::size_t prefix = std::ranges::mismatch(example, other).in1 - example.begin();
    const std::size_t suffix =
        std::mismatch(example.rbegin(), example.rend(), other.rbegin(), other.rend()).first -
        example.rbegin();
    for (std::size_t i = 0; i <= prefix; ++i) {
      known[i] = std::max(known[i], 1 + std::min({suffix, other.size() - i, example.size() - i}));
    }
  }
  std::uint64_t added = 0;
  for (std::size_t i = 0; i < known.size(); ++i) added += known.size() - i - known[i];
  return added;
}

FragmentCounter::SuffixId FragmentCounter::intern(WordView example) {
  SuffixId id = 0;
  for (const Symbol c : std::views::reverse(example)) {
    const auto [entry, is_new] =
        suffix_ids_.try_emplace((std::uint64_t{c} << 32) | id, suffixes_.size());
    if (is_new) suffixes_.push_back({.first = c, .rest = id, .length = suffixes_[id].length + 1});
    id = entry->second;
  }
  return id;
}

Natural FragmentCounter::tuples(std::size_t n, Work& work) {
  if (maximal_.empty()) return 0;
  if (levels_.size() <= n) levels_.resize(n + 1);
  State whole;
  for (const auto& example : maximal_) whole.push_back(example.second);
  std::ranges::sort(whole);
  return count(whole, n, work);
}

// The occurrences of ε. A suffix that several members of the state end with is taken once.
std::vector<FragmentCounter::Occurrence> FragmentCounter::all_places(const State& state) {
  std::vector<Occurrence> places(1);
  suffixes_[0].last_visit = ++visits_;
  for (std::uint32_t owner = state.size(); owner-- > 0;) {
    for (SuffixId id = state[owner]; suffixes_[id].last_visit != visits_; id = suffixes_[id].rest) {
      suffixes_[id].last_visit = visits_;
      places.push_back({.after = id, .owner = owner});
    }
  }
  return places;
}

// Keeps the leftmost occurrence in each owner. A longer suffix of one string has a greater id.
void FragmentCounter::state_after(std::span<const Occurrence> occurrences, State& state) {
  for (const auto [after, owner] : occurrences)
    state[owner] = std::max<Symbol>(state[owner], after);
  std::erase(state, 0);
  std::ranges::sort(state);
  state.erase(std::ranges::unique(state).begin(), state.end());
}

// Walks the trie of the state's substrings. Each node is one choice of the first part.
const Natural& FragmentCounter::count(const State& state, std::size_t n, Work& work) {
  if (state.size() <= 1) return count_suffix(state.empty() ? 0 : state[0], n, work).alone;
  auto& known = levels_[n].by_state;
  work.spend(4 + state.size());
  if (const auto found = known.find(state); found != known.end()) return found->second;
  work.spend(kStateWork + state.size());
  Natural total;
  std::uint64_t last_parts = 0;
  State next;
  std::vector<Occurrence> places = all_places(state);
  for (std::vector<std::span<Occurrence>> nodes{places}; !nodes.empty();) {
    std::span<Occurrence> node = nodes.back();
    nodes.pop_back();
    work.spend(2 * node.size());
    if (node.size() == 1) {
      // From here on the trie is a single branch.
      if (n == 1) last_parts += 1 + suffixes_[node[0].after].length;
      if (n > 1) total += count_suffix(node[0].after, n - 1, work).along;
      continue;
    }
    if (n == 1) {
      ++last_parts;
    } else {
      state_after(node, next.assign(state.size(), 0));
      total += count(next, n - 1, work);
    }
    while (!node.empty()) {
      const Symbol symbol = suffixes_[node[0].after].first;
      const bool at_end = node[0].after == 0;
      std::size_t taken = 0;
      for (Occurrence& occurrence : node) {
        const Suffix& suffix = suffixes_[occurrence.after];
        if (suffix.first != symbol || (occurrence.after == 0) != at_end) continue;
        occurrence.after = suffix.rest;
        std::swap(occurrence, node[taken++]);
      }
      if (!at_end) nodes.push_back(node.first(taken));
      node = node.subspan(taken);
    }
  }
  return known.emplace(state, total + last_parts).first->second;
}

// Putting a symbol before a suffix changes the leftmost occurrence only of the parts that are
// prefixes of the result, so each suffix takes linear time.
const FragmentCounter::SuffixCounts& FragmentCounter::count_suffix(SuffixId suffix, std::size_t n,
                                                                   Work& work) {
  std::vector<SuffixCounts>& known = levels_[n].by_suffix;
  known.resize(suffixes_.size());
  if (known[suffix].along != Natural()) return known[suffix];
  known[0] = {.alone = 1, .along = 1};
  Word text;
  std::vector<SuffixId> ids{suffix};
  for (; ids.back() != 0; ids.push_back(suffixes_[ids.back()].rest)) {
    text += suffixes_[ids.back()].first;
  }
  if (n > 0) count_suffix(suffix, n - 1, work);
  for (std::size_t begin = text.size(); begin-- > 0;) {
    if (known[ids[begin]].along != Natural()) continue;
    Natural alone = 1;
    if (n > 0) {
      work.spend(8 * (text.size() - begin));
      const std::vector<SuffixCounts>& fewer = levels_[n - 1].by_suffix;
      alone = known[ids[begin + 1]].alone + fewer[ids[begin]].along;
      for (const std::size_t end : second_occurrences(WordView(text).substr(begin))) {
        alone -= fewer[ids[begin + end]].alone;
      }
    }
    known[ids[begin]] = {.alone = alone, .along = alone + known[ids[begin + 1]].along};
  }
  return known[suffix];
}

}  // namespace exreg
