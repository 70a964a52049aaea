#include "core/learn/guided/ladder.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestCut = 64;
// In a sentence longer than this, a cut is tried only if the symbols that it brings together are
// neighbours somewhere in the sentence already.
constexpr std::size_t kLong = 48;

}  // namespace

Ladder::Ladder(Word sentence, Oracle& oracle) : oracle_(&oracle), rungs_{std::move(sentence)} {
  const Word& x = rungs_.front();
  for (std::size_t i = 1; i < x.size() && x.size() > kLong; ++i)
    neighbours_.emplace(x[i - 1], x[i]);
}

std::optional<Word> Ladder::descend(const Membership& derives) {
  if (rungs_.empty() || derives(rungs_.front())) return std::nullopt;
  while (derives(rungs_.back())) rungs_.pop_back();
  Word x = rungs_.back();
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    for (std::size_t length = 1; length <= x.size() && length <= kLongestCut; ++length) {
      has_shrunk |= cut_spans(x, length, derives);
    }
    has_shrunk = has_shrunk || cut_both_ends(x, derives);
  }
  return x;
}

bool Ladder::cut_spans(Word& x, std::size_t length, const Membership& derives) {
  const std::size_t before = x.size();
  Word shorter;
  for (std::size_t at = 0; at + length <= x.size();) {
    if (!may_join(x, at, at + length) || !is_missed(shorter.assign(x).erase(at, length), derives)) {
      ++at;
      continue;
    }
    x = shorter;
    if (8 * x.size() < 7 * rungs_.back().size()) rungs_.push_back(x);
  }
  return x.size() < before;
}

bool Ladder::cut_both_ends(Word& x, const Membership& derives) {
  for (std::size_t left = 1; left < x.size() && left <= kLongestCut / 2; ++left) {
    for (std::size_t right = 1; left + right < x.size() && right <= kLongestCut / 2; ++right) {
      const WordView middle = WordView(x).substr(left, x.size() - left - right);
      if (!is_missed(middle, derives)) continue;
      x = Word(middle);
      return true;
    }
  }
  return false;
}

bool Ladder::is_missed(WordView x, const Membership& derives) {
  return oracle_->contains(x) && !derives(x);
}

bool Ladder::may_join(WordView x, std::size_t before, std::size_t after) const {
  return x.size() <= kLong || before == 0 || after == x.size() ||
         neighbours_.contains({x[before - 1], x[after]});
}

}  // namespace exreg
