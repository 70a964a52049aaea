#pragma once

#include "core/target/sets/set.h"

namespace exreg::sets {

// Throws OutOfWork.
bool contains(const Set& set, WordView x, Work& work);

}  // namespace exreg::sets
