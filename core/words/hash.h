#pragma once

// Hashes for the library's tables. Its own multiplies to 128 bits, which WebAssembly must emulate.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/words/bit_vector.h"
#include "core/words/word.h"

namespace exreg {

struct Hash {
  using is_avalanching = void;

  std::uint64_t operator()(std::uint64_t number) const { return finished(mixed(0, number)); }

  std::uint64_t operator()(WordView word) const {
    std::uint64_t state = word.size();
    for (; word.size() > 1; word.remove_prefix(2)) {
      std::uint64_t two = 0;
      std::memcpy(&two, word.data(), sizeof two);
      state = mixed(state, two);
    }
    return finished(word.empty() ? state : mixed(state, word[0]));
  }

  template <std::size_t kCount>
  std::uint64_t operator()(const std::array<std::uint32_t, kCount>& numbers) const {
    return of_all(numbers);
  }

  std::uint64_t operator()(const BitVector& bits) const { return of_all(bits.blocks()); }

 private:
  static constexpr std::uint64_t kOdd = 0x9e3779b97f4a7c15;

  static std::uint64_t of_all(const auto& numbers) {
    std::uint64_t state = 0;
    for (const std::uint64_t number : numbers) state = mixed(state, number);
    return finished(state);
  }
  static std::uint64_t mixed(std::uint64_t state, std::uint64_t next) {
    return std::rotl((state ^ next) * kOdd, 29);
  }
  static std::uint64_t finished(std::uint64_t state) { return std::rotl(state * kOdd, 32) * kOdd; }
};

}  // namespace exreg
