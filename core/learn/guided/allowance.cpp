#include "core/learn/guided/allowance.h"

#include <algorithm>

namespace exreg {
namespace {

constexpr std::uint64_t kFirstWork = 100'000'000;
constexpr std::uint64_t kWorkPerSymbol = 500'000;
constexpr std::uint64_t kWorkOfNarrowestSearch = 4'000'000;
constexpr std::size_t kWidestLevel = 4;
constexpr std::size_t kLeastGrowth = 60;  // about three short productions
constexpr std::size_t kUsualR = 3;

}  // namespace

Allowance::Allowance(const Work& work, std::size_t r)
    : work_(&work), r_(r), work_earned_(work.spent() + kFirstWork) {}

void Allowance::earn(WordView example) {
  rounds_ += examples_++ == 0 ? example.size() / 3 : 1 + example.size() / 2;
  work_earned_ += kWorkPerSymbol * example.size();
}

bool Allowance::is_outgrown(std::size_t cost) const {
  return cost > searched_cost_ + std::max(kLeastGrowth, searched_cost_ * 3 / 10);
}

void Allowance::note_search(std::size_t cost) {
  searched_cost_ = cost;
  ++setbacks_;
}

Breadth Allowance::breadth() const {
  const std::size_t level = std::min(setbacks_ / 2, kWidestLevel);
  return {.beam = 1 + level,
          .proposals = 3 + level,
          .nested_kernels = std::max<std::size_t>(level, 1) - 1,
          .patience = level == 0 ? 1U : 2U,
          .work = kWorkOfNarrowestSearch << level,
          .r = level < 2 ? std::min(r_, kUsualR) : r_};
}

}  // namespace exreg
