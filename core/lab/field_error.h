#pragma once

#include "core/support/error.h"

namespace exreg {

// Bad input in one of several texts, which a form shows beside the right one.
class FieldError : public InputError {
 public:
  FieldError(const char* field, const InputError& error) : InputError(error), field_(field) {}
  [[nodiscard]] const char* field() const { return field_; }

 private:
  const char* field_;
};

// The result of `read`, whose errors are laid to the field.
template <class Read>
auto in_field(const char* field, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw FieldError(field, error);
  }
}

}  // namespace exreg
