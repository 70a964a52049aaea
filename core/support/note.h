#pragma once

#include <optional>
#include <string>

#include "core/support/error.h"

namespace exreg {

// A likely slip in a text that could be read all the same.
struct Note {
  std::string message;
  std::optional<Place> place;
};

}  // namespace exreg
