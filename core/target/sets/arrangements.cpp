#include "core/target/sets/arrangements.h"

#include <algorithm>

namespace exreg::sets {
namespace {

// How many more of each letter a word needs. The letters that nobody counts share pile 0.
class Stock {
 public:
  Stock(const Variable& variable, std::span<const Interval> numbers, std::size_t length)
      : pile_of_(variable.letters.size()), piles_{length}, letter_of_{0} {
    for (const auto& [part, slot] : variable.counts) {
      const auto letter = std::ranges::find(variable.letters, part[0]);
      if (part.size() > 1 || letter == variable.letters.end()) continue;
      letter_of_.push_back(letter - variable.letters.begin());
      pile_of_[letter_of_.back()] = piles_.size();
      piles_.push_back(numbers[slot].value());
      piles_[0] -= piles_.back();
    }
  }

  std::size_t& operator[](std::size_t letter) { return piles_[pile_of_[letter]]; }

  // In proportion to what is left.
  std::size_t draw(std::size_t left, Random& random) const {
    std::size_t ticket = random.below(left);
    for (std::size_t pile = 1; pile < piles_.size(); ++pile) {
      if (ticket < piles_[pile]) return letter_of_[pile];
      ticket -= piles_[pile];
    }
    return random.below(pile_of_.size());
  }

 private:
  std::vector<std::size_t> pile_of_;
  std::vector<std::size_t> piles_;
  std::vector<std::size_t> letter_of_;
};

// The letters of one place are tried in a circle.
struct Choice {
  std::size_t letter = 0;
  std::size_t tried = 0;
};

}  // namespace

bool for_each_arrangement(const Variable& variable, std::span<const Interval> numbers, Word& word,
                          Random* random, Work& work, const std::function<bool()>& is_promising,
                          const std::function<bool()>& visit) {
  if (word.empty()) return visit();
  const std::size_t letters = variable.letters.size();
  Stock stock(variable, numbers, word.size());
  // Uniformly random words hardly ever have long runs, so some words get them on purpose.
  const std::size_t usual_run =
      random != nullptr && random->below(2) == 0 ? 1 + random->below(word.size()) : 1;
  std::vector<Choice> choices;
  const auto open_place = [&] {
    std::size_t first = 0;
    if (random != nullptr) {
      const bool repeats = !choices.empty() && random->below(usual_run) > 0;
      first = repeats ? choices.back().letter : stock.draw(word.size() - choices.size(), *random);
    }
    choices.push_back({first + letters - 1});
  };
  if (letters > 0) open_place();
  while (!choices.empty()) {
    work.spend(3);
    Choice& choice = choices.back();
    Symbol& place = word[choices.size() - 1];
    if (place != kBlank) ++stock[choice.letter];
    place = kBlank;
    if (choice.tried++ == letters) {
      choices.pop_back();
      continue;
    }
    choice.letter = (choice.letter + 1) % letters;
    if (stock[choice.letter] == 0) continue;
    --stock[choice.letter];
    place = variable.letters[choice.letter];
    if (!is_promising()) continue;
    if (choices.size() < word.size()) {
      open_place();
    } else if (visit()) {
      return true;
    }
  }
  return false;
}

}  // namespace exreg::sets
