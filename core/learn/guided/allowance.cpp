#include "core/learn/guided/allowance.h"

#include <algorithm>

namespace exreg {
namespace {

constexpr std::uint64_t kFirstWork = 100'000'000;
constexpr std::uint64_t kWorkPerSymbol = 500'000;
constexpr std::size_t kPaidSymbols = 1200;  // what these do not teach, more seldom do
constexpr std::uint64_t kWorkPerExample = 500'000;
constexpr std::uint64_t kWorkPerLetter = 20'000'000;
constexpr std::uint64_t kWorkOfNarrowestSearch = 4'000'000;
constexpr std::size_t kWidestLevel = 4;
constexpr std::size_t kLeastGrowth = 60;  // about three short productions

}  // namespace

Allowance::Allowance(const Work& work) : work_(&work), work_earned_(work.spent() + kFirstWork) {}

void Allowance::earn(WordView example) {
  rounds_ += examples_++ == 0 ? example.size() / 3 : 1 + example.size() / 2;
  const std::size_t letters = alphabet_.size();
  extend_alphabet(alphabet_, example);
  const std::size_t paid = std::min(example.size(), kPaidSymbols - symbols_);
  symbols_ += paid;
  work_earned_ +=
      kWorkPerExample + kWorkPerSymbol * paid + kWorkPerLetter * (alphabet_.size() - letters);
}

bool Allowance::is_outgrown(std::size_t cost) const {
  return cost >
         searched_cost_ + std::clamp(searched_cost_ * 3 / 10, kLeastGrowth, 2 * kLeastGrowth);
}

bool Allowance::has_grown(std::size_t cost) const { return cost > searched_cost_ + kLeastGrowth; }

void Allowance::note_search(std::size_t cost) {
  searched_cost_ = cost;
  ++setbacks_;
}

Breadth Allowance::breadth() const {
  const std::size_t level = std::min(setbacks_ / 2, kWidestLevel);
  return {.beam = 1 + level,
          .proposals = 3 + level,
          .nested_kernels = std::max<std::size_t>(level, 1) - 1,
          .refined_kernels = level == 0 ? 0U : 2U,
          .patience = level == 0 ? 1U : 2U,
          .work = kWorkOfNarrowestSearch << level};
}

}  // namespace exreg
