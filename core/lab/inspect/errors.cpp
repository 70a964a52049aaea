#include "core/lab/inspect/errors.h"

#include <algorithm>

#include "core/grammar/generate.h"
#include "core/grammar/recogniser.h"
#include "core/target/test_strings.h"
#include "core/words/all_words.h"

namespace exreg {
namespace {

constexpr std::uint64_t kCountingWork = 1'000'000'000;
constexpr std::size_t kQueries = 2100;
constexpr std::size_t kMostSurplus = 5000;
constexpr std::size_t kShown = 5;

void add(Errors::Side& side, const Word& x) {
  if (++side.count <= kShown) side.shortest.push_back(x);
}

}  // namespace

ErrorCounter::ErrorCounter(const Language& language) {
  if (language.target) {
    Work work(kCountingWork);
    TestStrings strings(*language.target);
    const TestStrings::Listing* listing = &strings.listing(1, work);
    if (listing->words.size() < 8) listing = &strings.listing(2, work);
    length_ = listing->complete_to.value_or(0);
    members_ = listing->words;
    std::erase_if(members_, [&](const Word& x) { return x.size() > length_; });
  } else {
    members_ = all_words(language.alphabet, kQueries);
    length_ = members_.back().size();
    std::erase_if(members_, [&](const Word& x) { return !language.contains(x); });
  }
}

Errors ErrorCounter::count(const Grammar& grammar) {
  if (grammar == last_grammar_) return last_errors_;
  Errors errors{.length = length_};
  Recogniser recogniser(grammar);
  for (const Word& x : members_) {
    if (!recogniser.derives(x)) add(errors.missing, x);
  }
  Work work(kCountingWork);
  const std::size_t most = members_.size() + kMostSurplus;
  const std::vector<Word> derived = enumerate(grammar, most, length_, work);
  for (const Word& x : derived) {
    if (!std::ranges::binary_search(members_, x, Shortlex())) add(errors.surplus, x);
  }
  errors.exact = derived.size() < most;
  last_grammar_ = grammar;
  return last_errors_ = errors;
}

}  // namespace exreg
