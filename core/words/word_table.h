#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/words/hash.h"
#include "core/words/word.h"

namespace exreg {

using WordId = std::uint32_t;

// Interned words, numbered from 0 in order of arrival. Views stay valid while the table lives.
class WordTable {
 public:
  WordTable() = default;
  WordTable(WordTable&&) = default;
  WordTable& operator=(WordTable&&) = default;
  WordTable(const WordTable&) = delete;
  WordTable& operator=(const WordTable&) = delete;
  ~WordTable() = default;

  WordId intern(WordView word);
  [[nodiscard]] std::optional<WordId> find(WordView word) const;
  WordView operator[](WordId id) const { return words_.values()[id]; }
  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] auto begin() const { return words_.begin(); }
  [[nodiscard]] auto end() const { return words_.end(); }

 private:
  WordView store(WordView word);

  ankerl::unordered_dense::set<WordView, Hash> words_;
  std::vector<std::vector<Symbol>> blocks_;
};

}  // namespace exreg
