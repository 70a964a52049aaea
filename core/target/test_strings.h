#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/target/target.h"

namespace exreg {

// The test strings of one language, made when first needed. A target that meets many answers
// should keep its own.
class TestStrings {
 public:
  // Members in shortlex order: all of them, up to the last one or up to `complete_to`.
  struct Listing {
    std::vector<Word> words;
    std::optional<std::size_t> complete_to;  // a length
  };
  static constexpr std::size_t kStages = 3;

  explicit TestStrings(Target& language) : language_(&language) {}

  [[nodiscard]] Target& language() const { return *language_; }
  // Each stage lists more. One that takes too much work repeats the stage before.
  const Listing& listing(std::size_t stage, Work& work);
  // Members of all lengths up to at least `length`, in shortlex order. Fewer when they are long.
  const std::vector<Word>& sample(std::size_t length, Work& work);
  const std::vector<Word>& boundary(Work& work);

 private:
  Target* language_;
  std::map<std::size_t, Listing> listings_;
  std::map<std::size_t, std::vector<Word>> samples_;
  std::optional<std::vector<Word>> boundary_;
};

}  // namespace exreg
