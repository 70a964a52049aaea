#pragma once

// The sentences that the search works on: only those that some draft missed, as skeletons.

#include <memory>
#include <vector>

#include "core/learn/guided/search.h"
#include "core/learn/guided/symbol_classes.h"

namespace exreg {

// All that is known about one growing sample. It is kept from step to step, and only added to.
struct Table {
  Table(WorkingSets working_sets, std::size_t r)
      : sets(std::move(working_sets)), rules(sets), search(sets, rules, r) {}

  WorkingSets sets;
  Rules rules;
  Search search;
};

class Sample {
 public:
  Sample(Denotations& denotations, SymbolClasses& classes, std::size_t r)
      : classes_(&classes), r_(r), table_(std::make_shared<Table>(WorkingSets(denotations), r)) {}

  // This can replace the table, and then the numbers of words and rules are void.
  void add(const Word& sentence);
  void set_step(std::size_t step) { table_->rules.set_step(step_ = step); }

  [[nodiscard]] const std::shared_ptr<Table>& table() const { return table_; }
  // Every string that has been in the sample.
  [[nodiscard]] const WordTable& studied() const { return studied_; }
  // The candidate productions in all tables so far.
  [[nodiscard]] std::size_t examined() const { return examined_before_ + table_->rules.size(); }

 private:
  SymbolClasses* classes_;
  std::size_t r_;
  std::size_t classes_version_ = 0;
  std::vector<Word> skeletons_;
  WordTable studied_;
  std::shared_ptr<Table> table_;
  std::size_t examined_before_ = 0;
  std::size_t step_ = 0;
};

}  // namespace exreg
