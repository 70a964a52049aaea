#pragma once

#include <string>

#include "core/lab/run/run.h"

namespace exreg {

// One row for each step.
std::string history_csv(const Run& run);

}  // namespace exreg
