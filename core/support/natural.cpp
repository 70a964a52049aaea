#include "core/support/natural.h"

#include <limits>

namespace exreg {
namespace {

constexpr std::uint32_t kBase = 1'000'000'000;
constexpr std::size_t kDigits = 9;

}  // namespace

Natural::Natural(std::uint64_t value) {
  for (; value > 0; value /= kBase) limbs_.push_back(value % kBase);
}

Natural& Natural::operator+=(const Natural& other) {
  std::uint32_t carry = 0;
  for (std::size_t i = 0; i < other.width() || carry > 0; ++i) {
    if (i == width()) limbs_.push_back(0);
    limbs_[i] += carry + (i < other.width() ? other.limbs_[i] : 0);
    carry = limbs_[i] / kBase;
    limbs_[i] %= kBase;
  }
  return *this;
}

Natural& Natural::operator-=(const Natural& other) {
  std::uint32_t borrow = 0;
  for (std::size_t i = 0; i < width(); ++i) {
    const std::uint32_t taken = borrow + (i < other.width() ? other.limbs_[i] : 0);
    borrow = taken > limbs_[i] ? 1 : 0;
    limbs_[i] += (borrow * kBase) - taken;
  }
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
  return *this;
}

Natural operator*(const Natural& x, const Natural& y) {
  Natural product;
  if (x.limbs_.empty() || y.limbs_.empty()) return product;
  product.limbs_.resize(x.width() + y.width());
  for (std::size_t i = 0; i < x.width(); ++i) {
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j < y.width(); ++j) {
      carry += product.limbs_[i + j] + (std::uint64_t{x.limbs_[i]} * y.limbs_[j]);
      product.limbs_[i + j] = carry % kBase;
      carry /= kBase;
    }
    product.limbs_[i + y.width()] = carry;
  }
  if (product.limbs_.back() == 0) product.limbs_.pop_back();
  return product;
}

std::strong_ordering Natural::operator<=>(const Natural& other) const {
  if (width() != other.width()) return width() <=> other.width();
  for (std::size_t i = width(); i-- > 0;) {
    if (limbs_[i] != other.limbs_[i]) return limbs_[i] <=> other.limbs_[i];
  }
  return std::strong_ordering::equal;
}

std::uint64_t Natural::saturated() const {
  constexpr std::uint64_t kMost = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t value = 0;
  for (std::size_t i = width(); i-- > 0;) {
    if (value > (kMost - limbs_[i]) / kBase) return kMost;
    value = (value * kBase) + limbs_[i];
  }
  return value;
}

std::string Natural::decimal() const {
  if (limbs_.empty()) return "0";
  std::string text = std::to_string(limbs_.back());
  for (std::size_t i = width() - 1; i-- > 0;) {
    const std::string digits = std::to_string(limbs_[i]);
    text.append(kDigits - digits.size(), '0').append(digits);
  }
  return text;
}

}  // namespace exreg
