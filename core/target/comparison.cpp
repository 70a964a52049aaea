#include "core/target/comparison.h"

#include <algorithm>

#include "core/support/limits.h"
#include "core/support/numerals.h"
#include "core/words/all_words.h"
#include "core/words/word_table.h"

namespace exreg {
namespace {

using Listing = TestStrings::Listing;

constexpr std::size_t kOrdinaryLength = 64;

// Collects the shortest differences, and a record of what was tested.
class Findings {
 public:
  Findings(Membership target, Membership answer, Seek seek, Work& work)
      : target_(std::move(target)), answer_(std::move(answer)), seek_(seek), work_(&work) {}

  [[nodiscard]] bool is_enough() const {
    if (seek_ == Seek::kAnyDifference) return !found_.agrees();
    return found_.missing && (seek_ == Seek::kMissing || found_.surplus);
  }

  void test_member_of_target(const Word& x) {
    if (improves(found_.missing, x) && !ask(answer_, x)) found_.missing = x;
  }
  void test_member_of_answer(const Word& x) {
    if (improves(found_.surplus, x) && !ask(target_, x)) found_.surplus = x;
  }
  void test(const Word& x) {
    if (ask(target_, x)) {
      test_member_of_target(x);
    } else if (improves(found_.surplus, x) && ask(answer_, x)) {
      found_.surplus = x;
    }
  }

  // Where both listings reach, they answer for themselves and nothing needs parsing.
  void test_listings(const Listing& target, const Listing& answer) {
    for (const Word& x : target.words) {
      if (!lists(answer, x)) test_member_of_target(x);
    }
    for (const Word& x : answer.words) {
      if (!lists(target, x)) test_member_of_answer(x);
    }
    cover(std::min(target.complete_to, answer.complete_to));
  }
  void cover(std::optional<std::size_t> length) {
    found_.coverage.length = std::max(found_.coverage.length, length);
  }

  Comparison conclude() {
    for (const WordView x : asked_) {
      if (found_.coverage.length >= x.size()) continue;
      ++found_.coverage.longer;
      found_.coverage.longest = std::max(found_.coverage.longest, x.size());
    }
    return found_;
  }

 private:
  static bool lists(const Listing& listing, const Word& x) {
    return std::ranges::binary_search(listing.words, x, Shortlex());
  }
  static bool improves(const std::optional<Word>& best, const Word& x) {
    return !best || Shortlex()(x, *best);
  }
  bool ask(const Membership& language, const Word& x) {
    work_->spend(16 * (8 + x.size()));
    asked_.intern(x);
    return language(x);
  }

  Membership target_;
  Membership answer_;
  Seek seek_;
  Work* work_;
  Comparison found_;
  WordTable asked_;
};

Membership membership(Target& language) {
  return [&language](WordView x) { return language.contains(x); };
}

// Far enough past the horizon for what begins there to show.
std::size_t length_past(std::size_t horizon) {
  return std::min(2 * std::min(horizon, limits::kStringLength.most) + 16,
                  limits::kStringLength.most / 2);
}

// x with a symbol or two deleted, inserted or replaced.
Word near_miss(Word x, const Alphabet& alphabet, Random& random) {
  for (std::size_t edits = 1 + random.below(2); edits > 0; --edits) {
    const std::size_t at = random.below(x.size() + 1);
    const std::size_t kind = random.below(3);
    x.replace(at, kind == 0 ? 0 : 1, kind == 1 ? 0 : 1, random.pick(alphabet));
  }
  return x;
}

}  // namespace

std::string in_words(const Coverage& coverage) {
  const std::string longest = ", of up to " + counted(coverage.longest, "symbol");
  if (!coverage.length) return counted(coverage.longer, "string") + longest;
  const std::string all = "all strings up to length " + std::to_string(*coverage.length);
  return coverage.longer == 0 ? all
                              : all + " and " + counted(coverage.longer, "longer one") + longest;
}

Comparison compare(TestStrings& target, Target& answer, Seek seek, Work& work) {
  Findings findings(membership(target.language()), membership(answer), seek, work);
  TestStrings answers(answer);
  for (std::size_t stage = 0; stage < TestStrings::kStages; ++stage) {
    const Listing& wanted = target.listing(stage, work);
    findings.test_listings(wanted, answers.listing(stage, work));
    if (findings.is_enough()) return findings.conclude();
  }
  for (const Word& x : target.boundary(work)) findings.test(x);
  for (const Word& x : answers.boundary(work)) findings.test(x);

  const std::size_t reach = length_past(std::max(target.language().horizon(), answer.horizon()));
  for (std::size_t length = kOrdinaryLength / 2; !findings.is_enough(); length *= 2) {
    for (const Word& x : target.sample(length, work)) findings.test_member_of_target(x);
    for (const Word& x : answers.sample(length, work)) findings.test_member_of_answer(x);
    if (length >= std::max(reach, kOrdinaryLength)) break;
  }
  return findings.conclude();
}

Comparison compare(Target& target, Target& answer, Work& work) {
  TestStrings strings(target);
  return compare(strings, answer, Seek::kMissingAndSurplus, work);
}

Comparison compare_by_queries(TestStrings& target, const Membership& answer, Work& work) {
  constexpr std::size_t kShortStrings = 1100;
  constexpr std::size_t kLongStrings = 60;
  Findings findings(membership(target.language()), answer, Seek::kAnyDifference, work);
  const auto test_all = [&](const std::vector<Word>& words) {
    for (const Word& x : words) {
      if (!findings.is_enough()) findings.test(x);
    }
  };
  const Alphabet& alphabet = target.language().alphabet();
  const std::vector<Word> short_strings = all_words(alphabet, kShortStrings);
  test_all(short_strings);
  if (findings.is_enough()) return findings.conclude();
  findings.cover(short_strings.back().size());

  Random random(1);
  std::vector<Word> longer = target.listing(1, work).words;
  for (const std::size_t length : {kOrdinaryLength / 2, target.language().horizon() + 8}) {
    const std::vector<Word>& members = target.sample(length, work);
    for (std::size_t i = 0; i < kLongStrings && !members.empty(); ++i) {
      longer.push_back(random.pick(members));
    }
  }
  for (std::size_t i = 0, members = longer.size(); i < 2 * members && !alphabet.empty(); ++i) {
    longer.push_back(near_miss(longer[i / 2], alphabet, random));
  }
  std::ranges::sort(longer, Shortlex());
  test_all(longer);
  test_all(target.boundary(work));
  return findings.conclude();
}

}  // namespace exreg
