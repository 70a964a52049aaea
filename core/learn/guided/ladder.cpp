#include "core/learn/guided/ladder.h"

namespace exreg {
namespace {

constexpr std::size_t kLongestCut = 64;
constexpr std::size_t kLongestWrapping = 6;
constexpr std::size_t kShort = 16;  // not worth unwrapping
constexpr std::size_t kLong = 48;   // too long to try every cut

}  // namespace

Ladder::Ladder(Word sentence, Oracle& oracle) : oracle_(&oracle), rungs_{std::move(sentence)} {
  junctions_.add(rungs_.front());
}

std::optional<Word> Ladder::descend(const Membership& derives) {
  if (derives(rungs_.front())) return std::nullopt;
  while (derives(rungs_.back())) rungs_.pop_back();
  Word x = rungs_.back();
  for (;;) {
    const std::size_t before = x.size();
    for (std::size_t length = 1; length <= x.size() && length <= kLongestCut; ++length) {
      cut_spans(x, length, derives);
    }
    while (x.size() > kShort && unwrap_a_part(x, derives)) {
    }
    if (x.size() == before && !cut_both_ends(x, derives)) return x;
  }
}

void Ladder::cut_spans(Word& x, std::size_t length, const Membership& derives) {
  for (std::size_t at = 0; at + length <= x.size();) {
    const bool is_likely =
        x.size() <= kLong || length == 1 ||
        junctions_.allow(WordView(x).substr(0, at), WordView(x).substr(at + length));
    if (!is_likely || !step_down(x, Word(x).erase(at, length), derives)) ++at;
  }
}

// l u y v r becomes l y r, for short u, y and v. Repeated, that undoes nesting from the inside.
bool Ladder::unwrap_a_part(Word& x, const Membership& derives) {
  const Word whole = x;
  for (std::size_t begin = 1; begin < whole.size(); ++begin) {
    for (std::size_t end = begin + 1; end < whole.size() && end <= begin + kLongestWrapping;
         ++end) {
      const WordView y = WordView(whole).substr(begin, end - begin);
      for (std::size_t u = 1; u <= begin && u <= kLongestWrapping; ++u) {
        for (std::size_t v = 1; end + v <= whole.size() && v <= kLongestWrapping; ++v) {
          const WordView left = WordView(whole).substr(0, begin - u);
          const WordView right = WordView(whole).substr(end + v);
          if (junctions_.allow(left, y, right) &&
              step_down(x, Word(left).append(y).append(right), derives)) {
            return true;
          }
        }
      }
    }
  }
  return false;
}

bool Ladder::cut_both_ends(Word& x, const Membership& derives) {
  for (std::size_t left = 1; left < x.size() && left <= kLongestCut / 2; ++left) {
    for (std::size_t right = 1; left + right < x.size() && right <= kLongestCut / 2; ++right) {
      if (step_down(x, x.substr(left, x.size() - left - right), derives)) return true;
    }
  }
  return false;
}

bool Ladder::step_down(Word& x, Word shorter, const Membership& derives) {
  if (!oracle_->contains(shorter) || derives(shorter)) return false;
  x = std::move(shorter);
  junctions_.add(x);
  if (8 * x.size() < 7 * rungs_.back().size()) rungs_.push_back(x);
  return true;
}

}  // namespace exreg
