#pragma once

// Lets doctest show words in its failure messages.

#include <doctest/doctest.h>

#include "core/words/lexicon.h"

template <>
struct doctest::StringMaker<exreg::Word> {
  static String convert(const exreg::Word& word) {
    return ('"' + exreg::Lexicon().spell(word) + '"').c_str();
  }
};
