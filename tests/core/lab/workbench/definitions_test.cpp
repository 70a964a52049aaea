#include "core/lab/workbench/definitions.h"

#include "core/lab/workbench/setup.h"
#include "tests/core/reading.h"

namespace exreg {
namespace {

std::string reread(std::string_view text) {
  const Setup setup = read_setup(std::nullopt, "S -> a S_1 | T\nS_1 -> b\nT -> a");
  std::string written;
  const std::string refusal = refusal_of([&] {
    written = write_definitions(read_definitions(text, setup.grammar.names, 0, setup.language),
                                setup.language.lexicon);
  });
  return written.empty() ? refusal : written;
}

}  // namespace

TEST_CASE("workbench: definitions refer to each other in any order, however names are spelled") {
  const std::string expected = "S = (ε,ε)◁\nS_1 = a* ((ε,ε)◁ ∩ b)\nT = (ε,ε)◁ ∩ b\n";
  CHECK(reread("S_1 = a*T\nT = S & b") == expected);
  CHECK(reread("\uFEFF# mine\r\n\r\n  T := L ∩ b  \r\nS₁: a* T") == expected);
  CHECK(reread("S1 = E\nE = a*T\nT=S&b").starts_with(expected));
}

TEST_CASE("workbench: slips in definitions are named and placed") {
  CHECK(reread("T = a\nT = b") == "2:1 “T” already has an expression.");
  CHECK(reread("T = S_1") == "1:5 “S_1” is used, but has no expression.");
  CHECK(reread("T = a\n(a,b)<").starts_with("2:1 Write a name"));
  CHECK(reread("T = aT").starts_with("1:5 “T” is defined by itself"));
  CHECK(reread("T = S1\nS1 = T").find("recursive") != std::string::npos);
  CHECK(reread("T = a\nS1 = (a,c)<").starts_with("2:9 “c” is not a symbol"));
}

TEST_CASE("workbench: names cannot make an expression huge") {
  std::string text = "X0 = a\n";
  for (int i = 0; i < 60; ++i) {
    const std::string last = "X" + std::to_string(i);
    text.append("X").append(std::to_string(i + 1)).append("=").append(last).append(last) += "\n";
  }
  CHECK(reread(text).find("limit") != std::string::npos);
}

}  // namespace exreg
