#include "core/lab/workbench/closure.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace exreg {
namespace {

// Whether all items pass. One that fails moves to the front, as it is likely to fail again.
template <class Test>
bool all_pass(std::vector<std::size_t>& order, Test passes) {
  const auto failing = std::ranges::find_if_not(order, passes);
  if (failing == order.end()) return true;
  std::rotate(order.begin(), failing, failing + 1);
  return false;
}

std::vector<std::size_t> indices(std::size_t count) {
  std::vector<std::size_t> all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace

Closure::Closure(std::vector<Word> members, std::span<const Context> candidates, Oracle& oracle)
    : oracle_(&oracle), members_(std::move(members)) {
  std::vector<std::size_t> order = indices(members_.size());
  for (const Context& context : candidates) {
    if (all_pass(order, [&](std::size_t i) { return oracle.contains(context, members_[i]); })) {
      contexts_.push_back(context);
    }
  }
  order_ = indices(contexts_.size());
}

bool Closure::contains(WordView x) {
  return all_pass(order_, [&](std::size_t i) { return oracle_->contains(contexts_[i], x); });
}

bool all_accept(std::span<const Context> contexts, WordView x, Oracle& oracle) {
  return std::ranges::all_of(contexts,
                             [&](const Context& context) { return oracle.contains(context, x); });
}

}  // namespace exreg
