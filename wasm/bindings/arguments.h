#pragma once

// Arguments that many calls share. All of these throw InputError.

#include "core/expression/expression.h"
#include "core/lab/language.h"
#include "wasm/bindings/values.h"

namespace exreg::bindings {

// In the order of ExpressionClass.
inline constexpr std::string_view kClassNames[] = {"intersection", "boolean", "star-free", "exreg",
                                                   "pump"};

// The language that a call is about: that of the run `args.run`, or else of the text `args.target`.
Language language_at(const Value& args);

// A string as a user typed it.
Word as_word(const Value& value, std::string_view name, const Language& language);

// An expression given as text or as data.
Expression expression_at(const Value& args, const char* key, const Language& language);

}  // namespace exreg::bindings
