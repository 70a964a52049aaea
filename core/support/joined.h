#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace exreg {

// The text of each item, with the separator between them. Empty texts are left out.
template <class Items = std::vector<std::string>, class Write = std::identity>
std::string joined(const Items& items, std::string_view separator, const Write& write = {}) {
  std::string whole;
  for (const auto& item : items) {
    const auto& part = write(item);
    if (!whole.empty() && !part.empty()) whole += separator;
    whole += part;
  }
  return whole;
}

}  // namespace exreg
