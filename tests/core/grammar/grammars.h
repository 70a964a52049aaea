#pragma once

// Grammars for tests, and plain reference code for their languages.

#include <set>
#include <string>
#include <vector>

#include "core/grammar/grammar.h"
#include "core/support/random.h"

namespace exreg {

// "S:aSb|_ A:a": capitals are nonterminals, numbered as they appear, and _ is ε.
inline Grammar compact_grammar(WordView text) {
  Grammar grammar;
  Word letters;
  const auto number = [&](Symbol letter) {
    if (letters.find(letter) == Word::npos) {
      letters += letter;
      grammar.names.emplace_back(1, static_cast<char>(letter));
    }
    return static_cast<Nonterminal>(letters.find(letter));
  };
  Nonterminal head = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Symbol c = text[i];
    if (i == 0 || text[i - 1] == U' ') {
      head = number(c);
    } else if (c == U'|' || i == 1 || text[i - 2] == U' ') {
      grammar.productions.push_back({.head = head, .strings = {Word()}});
    } else if (c >= U'A' && c <= U'Z') {
      grammar.productions.back().nonterminals.push_back(number(c));
      grammar.productions.back().strings.emplace_back();
    } else if (c != U'_' && c != U' ') {
      grammar.productions.back().strings.back() += c;
    }
  }
  return grammar;
}

// Upper bounds.
struct GrammarShape {
  std::size_t nonterminals = 4;
  std::size_t productions = 3;  // for each nonterminal
  std::size_t symbols = 4;      // on a right-hand side
  Word letters = U"ab";
};

// Anything goes: empty and cyclic productions, useless nonterminals, an empty language.
inline Grammar random_grammar(Random& random, const GrammarShape& shape = {}) {
  Grammar grammar;
  const std::size_t nonterminals = 1 + random.below(shape.nonterminals);
  for (Nonterminal head = 0; head < nonterminals; ++head) {
    grammar.names.push_back(head == 0 ? "S" : "N" + std::to_string(head));
    for (std::size_t left = 1 + random.below(shape.productions); left > 0; --left) {
      Production production{.head = head, .strings = {Word()}};
      for (std::size_t size = random.below(shape.symbols + 1); size > 0; --size) {
        if (random.below(2) == 0) {
          production.strings.back() += random.pick(shape.letters);
        } else {
          production.nonterminals.push_back(random.below(nonterminals));
          production.strings.emplace_back();
        }
      }
      grammar.productions.push_back(production);
    }
  }
  return grammar;
}

// In shortlex order.
inline std::vector<Word> words_up_to(WordView letters, std::size_t max_length) {
  std::vector<Word> words(1);
  for (std::size_t i = 0; i < words.size() && words[i].size() < max_length; ++i) {
    for (const Symbol letter : letters) words.push_back(words[i] + letter);
  }
  return words;
}

using WordSet = std::set<Word, Shortlex>;

// The least pre-fixed point, by iteration, cut off at `max_length`.
inline std::vector<WordSet> plain_languages(const Grammar& grammar, std::size_t max_length) {
  std::vector<WordSet> languages(grammar.names.size());
  for (bool grew = true; grew;) {
    grew = false;
    for (const auto& [head, strings, nonterminals] : grammar.productions) {
      WordSet made{strings[0]};
      for (std::size_t i = 0; i < nonterminals.size(); ++i) {
        WordSet longer;
        for (const Word& x : made) {
          for (const Word& y : languages[nonterminals[i]]) {
            if (x.size() + y.size() > max_length) break;
            longer.insert(x + y + strings[i + 1]);
          }
        }
        made = longer;
      }
      for (const Word& x : made) {
        if (x.size() <= max_length && languages[head].insert(x).second) grew = true;
      }
    }
  }
  return languages;
}

}  // namespace exreg
