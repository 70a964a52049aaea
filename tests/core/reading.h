#pragma once

// Shared by the tests of readers.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/target/read_target.h"
#include "core/words/typed_words.h"
#include "tests/core/printing.h"

namespace exreg {

// "line:column message", or "accepted".
template <class Read>
std::string refusal_of(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    const Place place = error.place().value_or(Place{0, 0});
    return std::to_string(place.line) + ":" + std::to_string(place.column) + " " + error.what();
  }
  return "accepted";
}

// How the text is read, or why it is not.
inline std::string read_as(std::string_view text) {
  std::string canonical;
  Lexicon lexicon;
  const std::string refusal = refusal_of([&] { canonical = read_target(text, lexicon).read_as; });
  return canonical.empty() ? refusal : canonical;
}

struct Row {
  std::string_view text;
  std::string_view expected;
};

inline void check_readings(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    CAPTURE(row.text);
    CHECK(read_as(row.text) == row.expected);
    CHECK(read_as(row.expected) == row.expected);
  }
}

// Each row gives the start of "line:column message".
inline void check_refusals(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    CAPTURE(row.text);
    const std::string message = read_as(row.text);
    CAPTURE(message);
    CHECK(message.starts_with(row.expected));
  }
}

inline std::string notes_on(std::string_view text) {
  Lexicon lexicon;
  std::string all;
  for (const Note& note : read_target(text, lexicon).notes) all += note.message + "\n";
  return all;
}

// Each row gives a part of some note.
inline void check_notes(const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    CAPTURE(row.text);
    const std::string notes = notes_on(row.text);
    CAPTURE(notes);
    CHECK(notes.find(row.expected) != std::string::npos);
  }
}

}  // namespace exreg
