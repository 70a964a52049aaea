#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace exreg {

// A natural number of any size, for counts that outgrow every machine integer.
class Natural {
 public:
  Natural(std::uint64_t value = 0);  // NOLINT(*-explicit-*): it stands in for an integer

  Natural& operator+=(const Natural& other);
  // `other` must not be greater.
  Natural& operator-=(const Natural& other);
  friend Natural operator+(Natural x, const Natural& y) { return std::move(x += y); }
  friend Natural operator-(Natural x, const Natural& y) { return std::move(x -= y); }
  friend Natural operator*(const Natural& x, const Natural& y);
  bool operator==(const Natural&) const = default;
  std::strong_ordering operator<=>(const Natural& other) const;

  // The value, or the greatest machine integer if it is too large for one.
  [[nodiscard]] std::uint64_t saturated() const;
  [[nodiscard]] std::string decimal() const;
  // In units of nine digits. A product takes about x.width() × y.width() steps.
  [[nodiscard]] std::size_t width() const { return limbs_.size(); }

 private:
  std::vector<std::uint32_t> limbs_;  // base 10⁹, least first, no leading zeros
};

}  // namespace exreg
