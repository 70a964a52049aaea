#include "core/oracle/oracle.h"

#include "tests/core/printing.h"

namespace exreg {

TEST_CASE("an oracle asks each string once") {
  Work work;
  int asked = 0;
  Oracle oracle([&](WordView x) { return ++asked, x == U"abc"; }, work);
  CHECK(oracle.contains(U"abc"));
  CHECK(oracle.contains({U"a", U"c"}, U"b"));
  CHECK_FALSE(oracle.contains(U""));
  CHECK(asked == 2);
  CHECK(oracle.queries() == 2);
}

TEST_CASE("an oracle stops when the work is used up") {
  Work work(10);
  Oracle oracle([](WordView) { return true; }, work);
  CHECK_THROWS_AS(oracle.contains(repeat(U"a", 100)), OutOfWork);
}

}  // namespace exreg
