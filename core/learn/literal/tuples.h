#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace exreg {

// Calls visit(digits) for each tuple with digits[i] < radices[i], in lexicographic order, until
// visit returns false. Returns whether it never did.
template <class Visit>
bool for_each_tuple(std::span<const std::uint32_t> radices, std::vector<std::uint32_t>& digits,
                    Visit visit) {
  if (std::ranges::find(radices, 0) != radices.end()) return true;
  digits.assign(radices.size(), 0);
  while (visit(std::span<const std::uint32_t>(digits))) {
    std::size_t slot = digits.size();
    for (; slot > 0 && ++digits[slot - 1] == radices[slot - 1]; --slot) digits[slot - 1] = 0;
    if (slot == 0) return true;
  }
  return false;
}

// The same for the n-tuples over one radix.
template <class Visit>
bool for_each_tuple(std::size_t n, std::uint32_t radix, Visit visit) {
  std::vector<std::uint32_t> digits;
  return for_each_tuple(std::vector(n, radix), digits, visit);
}

}  // namespace exreg
