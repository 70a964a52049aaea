#pragma once

// CSV (RFC 4180) that spreadsheets open without taking a user's text for anything else.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/characters.h"

namespace exreg {

// A byte-order mark, without which Excel does not read the file as UTF-8.
inline constexpr std::string_view kCsvStart = "\xEF\xBB\xBF";

// A user's text as a cell. If it is a truth value or begins like a formula, a number or a date, an
// apostrophe goes in front; so does one before an apostrophe, so that dropping the first always
// gives the text back.
inline std::string csv_text(std::string_view text) {
  constexpr std::string_view kRiskyStarts = "=+-@\t\r\n '0123456789.(";
  const auto spells = [&](std::u32string_view word) {
    return std::ranges::equal(text, word, {}, [](unsigned char c) { return to_small(c); });
  };
  const bool is_risky = spells(U"true") || spells(U"false") ||
                        (!text.empty() && kRiskyStarts.find(text[0]) != std::string_view::npos);
  std::string cell = is_risky ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

// From cells that are numbers, fixed words or the results of csv_text.
inline std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  for (std::size_t i = 0; i < cells.size(); ++i) row.append(i == 0 ? "" : ",").append(cells[i]);
  return row + "\r\n";
}

}  // namespace exreg
