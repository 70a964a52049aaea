#include "core/learn/validity.h"

#include <algorithm>

#include "core/grammar/grammar.h"

namespace exreg {
namespace {

// Visits the tuples whose greatest index is `shell`, so that each shell adds only new ones.
class ShellSearch {
 public:
  ShellSearch(const Membership& head, std::span<const Word> strings,
              std::span<const std::span<const Word>> pools)
      : head_(&head), strings_(strings), pools_(pools), parts_(pools.size()) {}

  std::optional<Witness> search(std::size_t shell, std::size_t slot, bool on_shell) {
    if (slot == pools_.size()) {
      Word whole = fill(strings_, parts_);
      if ((*head_)(whole)) return std::nullopt;
      return Witness{.parts = {parts_.begin(), parts_.end()}, .whole = std::move(whole)};
    }
    const bool must_reach_shell = !on_shell && slot + 1 == pools_.size();
    for (std::size_t i = must_reach_shell ? shell : 0; i <= shell && i < pools_[slot].size(); ++i) {
      parts_[slot] = pools_[slot][i];
      if (auto witness = search(shell, slot + 1, on_shell || i == shell)) return witness;
    }
    return std::nullopt;
  }

 private:
  const Membership* head_;
  std::span<const Word> strings_;
  std::span<const std::span<const Word>> pools_;
  std::vector<WordView> parts_;
};

}  // namespace

std::optional<Witness> find_witness(const Membership& head, std::span<const Word> strings,
                                    std::span<const std::span<const Word>> pools) {
  std::size_t shells = 1;
  for (const auto pool : pools) shells = std::max(shells, pool.size());
  ShellSearch tuples(head, strings, pools);
  for (std::size_t shell = 0; shell < shells; ++shell) {
    if (auto witness = tuples.search(shell, 0, false)) return witness;
  }
  return std::nullopt;
}

}  // namespace exreg
