#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace exreg {

// A place in a user's text. Both count from 1, and columns count Unicode characters.
struct Place {
  int line = 1;
  int column = 1;
  bool operator==(const Place&) const = default;
};

// Bad input. The message is written for the user and names the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, std::optional<Place> place = std::nullopt)
      : std::runtime_error(message), place_(place) {}
  [[nodiscard]] const std::optional<Place>& place() const { return place_; }

 private:
  std::optional<Place> place_;
};

}  // namespace exreg
