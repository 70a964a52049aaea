#include "core/learn/guided/reviser.h"

#include <algorithm>
#include <bit>

#include "core/grammar/analysis.h"
#include "core/grammar/generate.h"
#include "core/grammar/shortest.h"
#include "core/learn/guided/cost.h"
#include "core/words/fragments.h"

namespace exreg {
namespace {

constexpr std::size_t kFirstRetest = 8;  // examples; then each time they have doubled
// A run that gets this far has an error that is rare, or time to spare, so its tests go deeper.
constexpr std::size_t kDeepEffort = 5;
constexpr std::size_t kSubstrings = 20;
constexpr std::size_t kWidenedSentences = 24;
constexpr std::size_t kShortProbes = 200;
constexpr std::size_t kDenseProbes = 500;
constexpr std::size_t kNamingProbes = 60;
constexpr std::size_t kMostMisnamings = 3;
constexpr std::size_t kLongestMember = 1000;

// The shortest substrings of the first examples. As `count` grows, all of Sub(T) gets its turn.
std::vector<Word> first_substrings(const WordTable& examples, std::size_t count) {
  std::vector<Word> beginnings;
  for (std::size_t i = 0; i < examples.size() && i < count; ++i)
    beginnings.emplace_back(examples[i].substr(0, count / 4));
  return shortest_substrings(beginnings, count);
}

}  // namespace

Reviser::Reviser(Denotations& denotations, Alphabet alphabet, const Bounds& bounds)
    : denotations_(&denotations),
      bounds_(bounds),
      classes_(denotations.oracle(), std::move(alphabet)),
      drafter_(denotations, classes_, bounds.r),
      namer_(bounds) {}

void Reviser::begin_step(const Word& example, std::size_t step) {
  ++examples_shown_;
  classes_.admit_symbols_of(example);
  drafter_.begin_step(example, step);
}

// Tests grow without bound, which is what makes a hypothesis that lasts a right one.
std::size_t Reviser::effort_due() const {
  return 1 + std::bit_width(examples_shown_ / kFirstRetest);
}

std::size_t Reviser::depth() const { return effort_due() < kDeepEffort ? 1 : effort_due() - 1; }

Hypothesis Reviser::revise(WordTable& examples) {
  for (;;) {
    may_last_ = drafter_.close_gaps() || (drafter_.may_search() && drafter_.find_gaps().empty());
    // A draft with gaps will not last, so it is tested on short strings only.
    effort_ = may_last_ ? effort_due() : 0;
    for (const WordView sentence : drafter_.sample().studied()) examples.intern(sentence);
    if (!widen_to_derive(examples) || !holds_on_sentences(drafter_.sets(), 1)) continue;
    const std::vector<Word> probes = short_probes();
    if (!find_sound_names(probes) || !atoms_are_contexts_of(examples, probes) ||
        !holds_on_members(probes)) {
      continue;
    }
    misnamings_ = 0;
    const std::vector<Expression> names = all_names();
    return {widened_.grammar, {names.begin(), names.end()}};
  }
}

Findings Reviser::retest(const WordTable& examples) {
  const bool is_due = effort_ < effort_due();
  if (drafter_.may_chase_gaps() && (is_due || !may_last_)) {
    if (const std::vector<Word> gaps = drafter_.find_gaps(is_due ? depth() : 1); !gaps.empty())
      return {.stands = false, .gap = gaps.front()};
    // Names that were chosen for a passing draft were checked on few strings.
    if (!std::exchange(may_last_, true) && names_ != drafter_.sets()) {
      const std::vector<Expression> provisional = names_;
      if (!find_sound_names(short_probes()) || names_ != provisional) return {.stands = false};
    }
  } else if (!is_due) {
    return {};
  }
  const bool is_first_test = std::exchange(effort_, effort_due()) == 0;
  fallen_.reset();
  bool stands = holds_on_sentences(names_, depth()) &&
                holds_on_members(first_substrings(examples, kSubstrings * effort_));
  // Names that have passed the long test seldom fail it again at the same depth.
  if (stands && may_last_ && names_.size() > 1 && (depth() > 1 || is_first_test)) {
    Imagination imagination = imagine(depth());
    stands = holds_on_long_members(imagination);
  }
  return {.stands = stands, .fallen = fallen_};
}

bool Reviser::find_sound_names(std::vector<Word> probes) {
  if (!may_last_ || drafter_.cover().sets.size() == 1)
    return find_names(*denotations_, std::move(probes));
  Imagination imagination = imagine(1);
  std::ranges::copy(
      imagination.probes().first(std::min(kNamingProbes, imagination.probes().size())),
      std::back_inserter(probes));
  // The search for a name meets many near misses, which agree with the set on most short strings.
  if (std::ranges::any_of(drafter_.sets(), has_pump)) {
    const std::vector<Word> sentences =
        enumerate(drafter_.grammar(), kDenseProbes, kSentenceLength, denotations_->oracle().work());
    std::ranges::move(shortest_substrings(sentences, kDenseProbes), std::back_inserter(probes));
  }
  // A wrong name can be the draft's own doing, and then only the oracle can put it right.
  return find_names(misnamings_ > kMostMisnamings ? *denotations_ : imagination.denotations(),
                    std::move(probes)) &&
         holds_on_long_members(imagination);
}

// Returns false if the draft had to change. S → t is the last resort for an example t.
bool Reviser::widen_to_derive(const WordTable& examples) {
  widened_ = widen(drafter_.grammar(), classes_, bounds_, denotations_->oracle());
  Recogniser recogniser(widened_.grammar);
  const std::size_t version = classes_.version();
  for (const WordView example : examples) {
    denotations_->oracle().work().spend(kWorkPerSymbolParsed * example.size());
    if (recogniser.derives(example)) continue;
    if (drafter_.learn(Word(example)) || classes_.version() != version) return false;
    widened_.grammar.productions.push_back({widened_.grammar.start, {Word(example)}, {}});
  }
  return true;
}

bool Reviser::holds_on_sentences(std::span<const Expression> sets, std::size_t depth) {
  const Grammar& grammar = drafter_.grammar();
  const std::size_t length = kSentenceLength * (effort_ + 2) / 2;
  const std::size_t doubt = doubt_about(grammar);
  const std::size_t shortest = doubt * std::max<std::size_t>(3, effort_ * effort_);
  if (const auto fault =
          Audit(grammar, sets, *denotations_)
              .on_sentences(shortest, (may_last_ ? 3 * depth : 1) * doubt, length, random_)) {
    blame(*fault);
    return false;
  }
  if (widened_.grammar.productions.size() == grammar.productions.size()) return true;
  return std::ranges::all_of(
      sample_sentences(grammar, kWidenedSentences, length, random_, denotations_->oracle().work()),
      [&](const Word& x) {
        return !denotations_->oracle().contains(x) || classes_.test_together(x, random_);
      });
}

std::vector<Word> Reviser::short_probes() const {
  const Universe& universe = drafter_.table().sets.universe();
  std::vector<Word> words;
  for (const WordId word :
       universe.in_shortlex_order().first(std::min(kShortProbes, universe.size()))) {
    words.emplace_back(universe[word]);
  }
  return words;
}

Imagination Reviser::imagine(std::size_t depth) {
  return {widened_.grammar, drafter_.grammar(), depth, denotations_->oracle().work(), random_};
}

bool Reviser::holds_on_long_members(Imagination& imagination) {
  const Grammar& grammar = drafter_.grammar();
  const std::optional<Refutation> fault = imagination.find_fault(names_);
  if (!fault || !Audit(grammar, names_, *denotations_)
                     .confirms(grammar.productions[fault->production], fault->witness))
    return true;
  blame(*fault);
  return false;
}

bool Reviser::find_names(Denotations& denotations, std::vector<Word> probes) {
  const WordTable& witnesses = drafter_.table().sets.witnesses();
  probes.insert(probes.end(), witnesses.begin(), witnesses.end());
  std::ranges::sort(probes, Shortlex());
  // A name that spelled out the base of a class would not hold the other members.
  Alphabet letters = alphabet_of(drafter_.grammar());
  std::erase_if(letters, [&](Symbol symbol) { return classes_.is_in_a_class(symbol); });

  names_ = drafter_.sets();
  for (Nonterminal i = 1; i < names_.size(); ++i) {
    std::optional<Expression> name =
        namer_.name(names_[i], probes, drafter_.sample().studied(), letters, denotations);
    if (!name) {
      if (may_last_ || !unnamed_) unnamed_ = names_[i];
      drafter_.ban(i);
      return false;
    }
    names_[i] = std::move(*name);
  }
  return true;
}

// Returns false after adding examples, which the draft may not derive, or banning a set.
bool Reviser::atoms_are_contexts_of(WordTable& examples, std::span<const Word> probes) {
  const std::vector<Word> known(examples.begin(), examples.end());
  const std::vector<Expression> names = all_names();
  const auto members = shortest_yields(widened_.grammar, kLongestMember);
  std::vector<Word> fillers{Word()};
  fillers.insert(fillers.end(), probes.begin(), probes.end());
  for (Nonterminal i = 1; i < names.size(); ++i) {
    fillers.front() = members[i].value_or(Word());
    const auto sentences = sentences_for(names[i], fillers, known, denotations_->oracle());
    if (!sentences) {
      drafter_.ban(i);
      return false;
    }
    for (const Word& sentence : *sentences) examples.intern(sentence);
  }
  return examples.size() == known.size();
}

bool Reviser::holds_on_members(std::span<const Word> words) {
  if (const auto fault =
          Audit(drafter_.grammar(), names_, *denotations_).on_members(words, 2 + 2 * effort_)) {
    blame(*fault);
    return false;
  }
  const auto fault =
      Audit(widened_.grammar, all_names(), *denotations_).on_members(words, 1 + effort_ / 4);
  if (fault) blame_widened(*fault);
  return !fault;
}

// Either the production fails for the skeleton too, or some symbol is wrongly in a class.
void Reviser::blame_widened(const Refutation& fault) {
  const Production& widened = widened_.grammar.productions[fault.production];
  // Classes and last resorts are valid by construction, so the production has an origin.
  const std::size_t origin = widened_.origins.at(fault.production);
  const Production& production = drafter_.grammar().productions[origin];
  Witness witness;
  Word symbols;
  for (std::size_t i = 0; i < widened.nonterminals.size(); ++i) {
    if (widened.nonterminals[i] < names_.size()) {
      witness.parts.push_back(fault.witness.parts[i]);
    } else {
      symbols += fault.witness.parts[i];
    }
  }
  witness.whole = fill(production.strings, witness.parts);
  if (Audit(drafter_.grammar(), names_, *denotations_).confirms(production, witness)) {
    blame({origin, std::move(witness)});
    return;
  }
  fallen_.emplace(widened, fault.witness);
  for (const Word& string : widened.strings) symbols += string;
  for (const Word& string : production.strings) {
    for (const Symbol base : string) {
      for (const Symbol member : symbols) {
        if (member != base && classes_.class_of(base) != nullptr) classes_.strike(base, member);
      }
    }
  }
}

// Either the production fails for the working sets too, or a name differs from its set.
void Reviser::blame(const Refutation& fault) {
  const Grammar& grammar = drafter_.grammar();
  fallen_.emplace(grammar.productions[fault.production], fault.witness);
  if (Audit(grammar, drafter_.sets(), *denotations_)
          .confirms(grammar.productions[fault.production], fault.witness)) {
    drafter_.refute(fault);
    return;
  }
  ++misnamings_;
  WorkingSets& sets = drafter_.table().sets;
  sets.remember(fault.witness.whole);
  for (const Word& part : fault.witness.parts) sets.remember(part);
}

std::vector<Expression> Reviser::all_names() const {
  std::vector<Expression> names = names_;
  names.insert(names.end(), widened_.class_names.begin(), widened_.class_names.end());
  return names;
}

}  // namespace exreg
