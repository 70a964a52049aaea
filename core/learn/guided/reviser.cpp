#include "core/learn/guided/reviser.h"

#include <algorithm>

#include "core/grammar/analysis.h"
#include "core/grammar/generate.h"
#include "core/grammar/shortest.h"
#include "core/learn/guided/probes.h"
#include "core/words/fragments.h"

namespace exreg {
namespace {

constexpr std::size_t kSentences = 24;
constexpr std::size_t kSentenceLength = 24;
constexpr std::size_t kShortProbes = 200;
constexpr std::size_t kNamingProbes = 60;
constexpr std::size_t kStrayProbes = 1500;
constexpr std::uint64_t kStrayWork = 600'000;
constexpr std::size_t kRepeats = 16;
constexpr std::size_t kFirstMembers = 3;
constexpr std::size_t kLongestMember = 1000;
constexpr std::size_t kThoroughTries = 24;

std::vector<Word> shortest_of(const Universe& universe, std::size_t count) {
  std::vector<Word> words;
  for (const WordId word : universe.in_shortlex_order().first(std::min(count, universe.size()))) {
    words.emplace_back(universe[word]);
  }
  return words;
}

}  // namespace

Reviser::Reviser(Denotations& denotations, Alphabet alphabet, const Bounds& bounds)
    : denotations_(&denotations),
      bounds_(bounds),
      classes_(denotations.oracle(), std::move(alphabet)),
      drafter_(denotations, classes_, bounds.r),
      namer_(bounds) {}

void Reviser::admit(const Word& example, std::size_t step) {
  classes_.admit_symbols_of(example);
  drafter_.allow_for(example, step);
}

Hypothesis Reviser::revise(WordTable& examples) {
  for (;;) {
    is_gapless_ = drafter_.close_gaps();
    for (const WordView sentence : drafter_.studied()) examples.intern(sentence);
    // A draft with gaps will not last, so it is tested on short strings only.
    const std::size_t effort = is_gapless_ ? 1 : 0;
    if (widen_to_derive(examples) && is_sound(effort) && find_names(effort) &&
        !add_examples_for_atoms(examples) &&
        !test_on_members(shortest_of(drafter_.table()->sets.universe(), kShortProbes),
                         kFirstMembers)) {
      const std::vector<Expression> names = all_names();
      return {widened_.grammar, {names.begin(), names.end()}};
    }
  }
}

std::optional<Fault> Reviser::retest(const Hypothesis& /*hypothesis*/, const WordTable& examples,
                                     std::size_t effort) {
  std::vector<Word> some;
  for (std::size_t i = 0; i < examples.size() && i < 4 * effort; ++i)
    some.emplace_back(examples[i].substr(0, 8 * effort));
  return test_on_members(substrings(some), kFirstMembers * effort);
}

std::optional<Word> Reviser::find_gap(bool is_thorough) {
  if (is_gapless_ && !is_thorough) return std::nullopt;
  return drafter_.find_gap(kThoroughTries);
}

// Returns false if the draft had to change. S → t is the last resort for an example t.
bool Reviser::widen_to_derive(const WordTable& examples) {
  widened_ = widen(drafter_.grammar(), classes_, bounds_, denotations_->oracle());
  Recogniser recogniser(widened_.grammar);
  const std::size_t version = classes_.version();
  for (const WordView example : examples) {
    denotations_->oracle().work().spend(example.size() * 16);
    if (recogniser.derives(example)) continue;
    if (drafter_.learn(Word(example)) || classes_.version() != version) return false;
    widened_.grammar.productions.push_back({widened_.grammar.start, {Word(example)}, {}});
  }
  return true;
}

// Long sentences of the draft must be in L.
bool Reviser::is_sound(std::size_t effort) {
  const std::vector<Word> sentences =
      sample_sentences(drafter_.grammar(), kSentences * effort, kSentenceLength * effort, random_,
                       denotations_->oracle().work());
  Audit audit(drafter_.grammar(), drafter_.sets(), *denotations_);
  if (const auto fault = audit.on_derived(drafter_.grammar().start, sentences)) {
    drafter_.refute(*fault);
    return false;
  }
  return std::ranges::all_of(sentences,
                             [&](const Word& x) { return classes_.test_together(x, random_); });
}

// Expressions ask many queries about a long string. A draft without gaps can answer them itself, so
// the oracle is asked only to confirm a fault.
bool Reviser::find_names(std::size_t effort) {
  const Grammar& grammar = drafter_.grammar();
  std::vector<Word> probes = shortest_of(drafter_.table()->sets.universe(), kShortProbes);
  if (effort == 0 || grammar.names.size() == 1) return name_sets(std::move(probes), *denotations_);

  Work& work = denotations_->oracle().work();
  Recogniser recogniser(widened_.grammar);
  Oracle stand_in([&](WordView x) { return recogniser.derives(x); }, work);
  Denotations imagined(stand_in);
  const auto derived = sample(grammar, kSentences, 2 * kSentenceLength, random_, work);
  const std::vector<Word> long_probes =
      probes_from(derived[grammar.start], kStrayProbes, kRepeats, random_);
  probes.insert(
      probes.end(), long_probes.begin(),
      long_probes.begin() + std::min<std::ptrdiff_t>(kNamingProbes, std::ssize(long_probes)));
  if (!name_sets(std::move(probes), imagined)) return false;

  Audit audit(grammar, names_, imagined);
  std::optional<Fault> fault;
  for (Nonterminal from = 1; from < derived.size() && !fault; ++from)
    fault = audit.on_derived(from, derived[from]);
  if (!fault) fault = audit.on_strays(long_probes, kStrayWork);
  if (!fault || !Audit(grammar, names_, *denotations_)
                     .confirms(grammar.productions[fault->production], fault->witness))
    return true;
  blame(*fault);
  return false;
}

bool Reviser::name_sets(std::vector<Word> probes, Denotations& denotations) {
  const WordTable& witnesses = drafter_.table()->sets.witnesses();
  probes.insert(probes.end(), witnesses.begin(), witnesses.end());
  std::ranges::sort(probes, Shortlex());
  // A name that spelled out the base of a class would not hold the other members.
  Alphabet letters = alphabet_of(drafter_.grammar());
  std::erase_if(letters, [&](Symbol symbol) { return classes_.is_in_a_class(symbol); });

  names_ = drafter_.sets();
  for (Nonterminal i = 1; i < names_.size(); ++i) {
    if (namer_.is_own_name(names_[i])) continue;
    std::optional<Expression> name =
        namer_.name(names_[i], probes, drafter_.studied(), letters, denotations);
    if (!name) {
      if (is_gapless_ || !unnamed_) unnamed_ = names_[i];
      drafter_.ban(i);
      return false;
    }
    names_[i] = std::move(*name);
  }
  return true;
}

bool Reviser::add_examples_for_atoms(WordTable& examples) {
  const std::vector<Word> known(examples.begin(), examples.end());
  const std::vector<Expression> names = all_names();
  const auto members = shortest_yields(widened_.grammar, kLongestMember);
  for (std::size_t i = 1; i < names.size(); ++i) {
    for (const Word& sentence :
         sentences_for(names[i], members[i].value_or(Word()), known, denotations_->oracle())) {
      examples.intern(sentence);
    }
  }
  return examples.size() > known.size();
}

std::optional<Fault> Reviser::test_on_members(std::span<const Word> words, std::size_t count) {
  std::optional<Fault> fault =
      Audit(widened_.grammar, all_names(), *denotations_).on_members(words, count);
  if (fault) blame_widened(*fault);
  return fault;
}

// Either the production fails for the skeleton too, or some symbol is wrongly in a class.
void Reviser::blame_widened(const Fault& fault) {
  const Production& widened = widened_.grammar.productions[fault.production];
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
void Reviser::blame(const Fault& fault) {
  const Grammar& grammar = drafter_.grammar();
  if (Audit(grammar, drafter_.sets(), *denotations_)
          .confirms(grammar.productions[fault.production], fault.witness)) {
    drafter_.refute(fault);
    return;
  }
  WorkingSets& sets = drafter_.table()->sets;
  sets.remember(fault.witness.whole);
  for (const Word& part : fault.witness.parts) sets.remember(part);
}

std::vector<Expression> Reviser::all_names() const {
  std::vector<Expression> names = names_;
  names.insert(names.end(), widened_.class_names.begin(), widened_.class_names.end());
  return names;
}

}  // namespace exreg
