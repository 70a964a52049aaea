#include "core/learn/guided/guided_learner.h"

#include <algorithm>

namespace exreg {
namespace {

constexpr std::size_t kLongestInspected = 64;  // of an example, when candidates are listed

// A, B, …, Z, A1, B1, …
std::string nth_name(std::size_t n) {
  const std::string letter(1, static_cast<char>('A' + n % 26));
  return n < 26 ? letter : letter + std::to_string(n / 26);
}

}  // namespace

GuidedLearner::GuidedLearner(Oracle& oracle, Alphabet alphabet, Bounds bounds)
    : oracle_(&oracle),
      alphabet_(std::move(alphabet)),
      denotations_(oracle),
      reviser_(denotations_, alphabet_, bounds),
      hypothesis_(std::make_shared<Hypothesis>(Hypothesis{{.names = {"S"}}, {Expression()}})),
      recogniser_(hypothesis_->grammar) {}

void GuidedLearner::observe(const Word& example) {
  reviser_.begin_step(example, history_.size());
  extend_alphabet(alphabet_, example);
  examples_.intern(example);
  Step step{.example = example};
  if (!derives(example)) {
    step.underivable = example;
    rebuild(std::move(step));
    return;
  }

  Findings findings = reviser_.retest(examples_);
  if (findings.gap) {
    record(std::move(step));
    examples_.intern(*findings.gap);
    step = {.example = *findings.gap, .found = true, .underivable = findings.gap};
  }
  if (findings.fallen) {
    last_fallen_ = as_candidate(findings.fallen->first, *hypothesis_);
    last_fallen_->status = CandidateStatus::kRefuted;
    last_fallen_->witness = std::move(findings.fallen->second);
    last_fallen_->fell_at = history_.size();
    step.fallen.push_back(*last_fallen_);
  }
  if (findings.stands) {
    record(std::move(step));
  } else {
    rebuild(std::move(step));
  }
}

void GuidedLearner::rebuild(Step step) {
  const std::size_t known = examples_.size();
  Hypothesis next = reviser_.revise(examples_);
  next.grammar.names = names_for(next);
  std::ranges::stable_sort(next.grammar.productions, {}, &Production::head);
  hypothesis_ = std::make_shared<Hypothesis>(std::move(next));
  recogniser_ = Recogniser(hypothesis_->grammar);

  const Sample& sample = reviser_.drafter().sample();
  rebuilds_[history_.size()] = {sample.table(), reviser_.drafter().cover().sets,
                                sample.table()->rules.size(), history_.size()};
  step.rebuilt = true;
  step.examined = sample.examined() - std::exchange(examined_, sample.examined());
  record(std::move(step));
  for (std::size_t i = known; i < examples_.size(); ++i)
    record({.example = Word(examples_[i]), .found = true});
}

void GuidedLearner::record(Step step) {
  step.queries = oracle_->queries();
  step.hypothesis = hypothesis_;
  history_.push_back(std::move(step));
}

// A nonterminal keeps its letter from step to step. A new one gets a letter that cannot be taken
// for the target, a terminal or a nonterminal of the step before.
std::vector<std::string> GuidedLearner::names_for(const Hypothesis& next) const {
  std::vector<std::string> names(next.meanings.size());
  const std::vector<Meaning>& before = hypothesis_->meanings;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const auto same = std::ranges::find(next.meanings, before[i]);
    if (same != next.meanings.end())
      names[same - next.meanings.begin()] = hypothesis_->grammar.names[i];
  }
  const auto is_taken = [&](const std::string& name) {
    return name == "L" || std::ranges::count(hypothesis_->grammar.names, name) > 0 ||
           (name.size() == 1 && std::ranges::binary_search(alphabet_, Symbol(name[0])));
  };
  std::size_t n = 0;
  for (std::string& name : names) {
    while (name.empty()) {
      if (std::string unused = nth_name(n++); !is_taken(unused)) name = std::move(unused);
    }
  }
  return names;
}

Obstacle GuidedLearner::obstacle() const {
  Recogniser recogniser(hypothesis_->grammar);
  const std::span<const Word> gaps = reviser_.drafter().latest_gaps();
  const auto gap =
      std::ranges::find_if(gaps, [&](const Word& x) { return !recogniser.derives(x); });
  return {reviser_.unnamed(), last_fallen_, gap == gaps.end() ? std::nullopt : std::optional(*gap)};
}

CandidatePage GuidedLearner::candidates(std::size_t step, const CandidateFilter& filter,
                                        Oracle& inspector) {
  const Examined& examined = std::prev(rebuilds_.upper_bound(step))->second;
  const Hypothesis& hypothesis = *history_.at(step).hypothesis;
  if (listed_.first != &examined) {
    std::vector<Word> examples;
    for (std::size_t i = 0;
         i < history_.size() && (i <= examined.step || (history_[i].found && !history_[i].rebuilt));
         ++i) {
      examples.push_back(history_[i].example.substr(0, kLongestInspected));
    }
    listed_ = {&examined, list_candidates(examined, hypothesis, examples, inspector)};
  }
  CandidatePage page;
  std::uint64_t total = 0;
  for (const Candidate& candidate : listed_.second) {
    if (filter.status && candidate.status != *filter.status) continue;
    if (filter.head && candidate.head.name != hypothesis.grammar.names.at(*filter.head)) continue;
    if (total++ >= filter.offset && page.candidates.size() < filter.limit)
      page.candidates.push_back(candidate);
  }
  page.total = std::to_string(total);
  return page;
}

}  // namespace exreg
