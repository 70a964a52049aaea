#include "core/support/natural.h"

#include <doctest/doctest.h>

#include "core/support/random.h"

namespace exreg {

TEST_CASE("natural numbers agree with machine integers") {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const std::uint64_t x = random.next() >> (32 + (i % 32));
    const std::uint64_t y = random.next() >> 32;
    REQUIRE((Natural(x) * y).decimal() == std::to_string(x * y));
    REQUIRE((Natural(x * y) + x).saturated() == (x * y) + x);
    REQUIRE(Natural((x * y) + y) - y == x * y);
    REQUIRE((Natural(x * x) <=> x * y) == (x * x <=> x * y));
  }
}

TEST_CASE("natural numbers go past machine integers") {
  const Natural two_to_64 = Natural(UINT64_MAX) + 1;
  CHECK((two_to_64 * two_to_64).decimal() == "340282366920938463463374607431768211456");
  CHECK(two_to_64.saturated() == UINT64_MAX);
  CHECK((Natural(1'000'000'000'000'000'000) - 1).decimal() == "999999999999999999");
  CHECK((two_to_64 - two_to_64).decimal() == "0");
}

}  // namespace exreg
