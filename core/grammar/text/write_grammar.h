#pragma once

// A grammar in our own notation and in those of other tools.

#include <span>
#include <string>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/words/lexicon.h"

namespace exreg {

// read_grammar reads each of these four back as the same language.
std::string write_text(const Grammar& grammar, const Lexicon& lexicon);
// These throw an InputError for a terminal that the tool cannot hold.
std::string write_nltk(const Grammar& grammar, const Lexicon& lexicon);
std::string write_grammophone(const Grammar& grammar, const Lexicon& lexicon);

// An align* environment. `expressions` is empty, or holds one LaTeX formula per nonterminal.
std::string write_latex(const Grammar& grammar, const Lexicon& lexicon,
                        std::span<const std::string> expressions = {});

// The content of one <production> of a JFLAP file.
struct JflapRule {
  std::string left;
  std::string right;
};

// The start's rules come first. Throws an InputError for a grammar that JFLAP cannot hold.
std::vector<JflapRule> write_jflap(const Grammar& grammar, const Lexicon& lexicon);

}  // namespace exreg
