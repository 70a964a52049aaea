#pragma once

#include "core/learn/guided/search.h"

namespace exreg {

// All that is known about one growing sample. It is kept from step to step, and only ever added to.
struct Table {
  explicit Table(Denotations& denotations) : sets(denotations), rules(sets), search(sets, rules) {}

  WorkingSets sets;
  Rules rules;
  Search search;
};

}  // namespace exreg
