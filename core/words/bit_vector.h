#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace exreg {

// A subset of {0, ..., size - 1}. Operands of one operation have the same size.
class BitVector {
 public:
  // Some of 64 neighbouring bits.
  struct Block {
    std::uint64_t bits = 0;
    std::size_t index = 0;

    static Block of(std::size_t i) { return {std::uint64_t{1} << (i % 64), i / 64}; }
  };

  BitVector() = default;
  explicit BitVector(std::size_t size, bool full = false)
      : size_(size), blocks_((size + 63) / 64, full ? ~std::uint64_t{0} : 0) {
    clear_padding();
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const std::uint64_t> blocks() const { return blocks_; }
  bool operator[](std::size_t i) const { return ((blocks_[i / 64] >> (i % 64)) & 1) != 0; }
  void set(std::size_t i) { blocks_[i / 64] |= std::uint64_t{1} << (i % 64); }
  // Has no branch to mispredict.
  void set_if(bool condition, std::size_t i) {
    blocks_[i / 64] |= static_cast<std::uint64_t>(condition) << (i % 64);
  }
  void reset(std::size_t i) { blocks_[i / 64] &= ~(std::uint64_t{1} << (i % 64)); }
  void clear() { std::ranges::fill(blocks_, 0); }
  // The new bits are clear.
  void grow(std::size_t size) {
    size_ = size;
    blocks_.resize((size + 63) / 64);
  }
  void push_back(bool bit) {
    if (size_ % 64 == 0) blocks_.push_back(0);
    if (bit) set(size_);
    ++size_;
  }

  [[nodiscard]] bool any() const {
    return std::ranges::any_of(blocks_, [](std::uint64_t block) { return block != 0; });
  }
  [[nodiscard]] std::size_t count() const {
    std::size_t total = 0;
    for (const std::uint64_t block : blocks_) total += std::popcount(block);
    return total;
  }
  [[nodiscard]] bool is_subset_of(const BitVector& other) const {
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      if ((blocks_[i] & ~other.blocks_[i]) != 0) return false;
    }
    return true;
  }
  [[nodiscard]] bool intersects(const BitVector& other) const {
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      if ((blocks_[i] & other.blocks_[i]) != 0) return true;
    }
    return false;
  }
  [[nodiscard]] std::size_t count_common(const BitVector& other) const {
    std::size_t total = 0;
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      total += std::popcount(blocks_[i] & other.blocks_[i]);
    }
    return total;
  }
  // Calls visit(i) for each member, in increasing order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      for (std::uint64_t rest = blocks_[i]; rest != 0; rest &= rest - 1) {
        visit(i * 64 + std::countr_zero(rest));
      }
    }
  }

  BitVector& operator&=(const BitVector& other) {
    for (std::size_t i = 0; i < blocks_.size(); ++i) blocks_[i] &= other.blocks_[i];
    return *this;
  }
  BitVector& operator|=(const BitVector& other) {
    for (std::size_t i = 0; i < blocks_.size(); ++i) blocks_[i] |= other.blocks_[i];
    return *this;
  }
  BitVector& operator|=(const Block& block) {
    blocks_[block.index] |= block.bits;
    return *this;
  }
  BitVector& operator-=(const BitVector& other) {
    for (std::size_t i = 0; i < blocks_.size(); ++i) blocks_[i] &= ~other.blocks_[i];
    return *this;
  }
  BitVector operator~() const { return BitVector(size_, true) - *this; }
  friend BitVector operator&(BitVector x, const BitVector& y) { return std::move(x &= y); }
  friend BitVector operator|(BitVector x, const BitVector& y) { return std::move(x |= y); }
  friend BitVector operator-(BitVector x, const BitVector& y) { return std::move(x -= y); }
  auto operator<=>(const BitVector&) const = default;

 private:
  void clear_padding() {
    if (size_ % 64 != 0) blocks_.back() &= (std::uint64_t{1} << (size_ % 64)) - 1;
  }

  std::size_t size_ = 0;
  std::vector<std::uint64_t> blocks_;
};

}  // namespace exreg
