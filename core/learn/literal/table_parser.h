#pragma once

// Decides x ∈ L(G) for the whole grammar of a table, by CYK over sets of nonterminals.
//
// A smaller pool can only leave more heads valid. So of the nonterminals that derive a substring,
// only the groups with the least pools matter, and these make the substring's *signature*. Few
// signatures occur, and the heads for a frame and its signatures are worked out once.

#include <ankerl/unordered_dense.h>

#include <optional>
#include <string>
#include <vector>

#include "core/learn/literal/production_table.h"
#include "core/words/hash.h"

namespace exreg {

class TableParser {
 public:
  // The table must outlive the parser. Only the `allowed` nonterminals are used, if any are given.
  explicit TableParser(const ProductionTable& table,
                       std::optional<BitVector> allowed = std::nullopt);

  bool derives(WordView x, Work& work);

 private:
  using SignatureId = std::uint32_t;
  static constexpr SignatureId kUnderived = 0;
  static constexpr SignatureId kUnknown = UINT32_MAX;
  // Substrings are nodes of a trie. It begins with the frames' parts, which keep their numbers.
  using Substring = std::uint32_t;

  void forget_substrings();
  Substring extend(Substring x, Symbol symbol);
  Substring& span(std::size_t begin, std::size_t end) { return spans_[(begin * width_) + end]; }
  SetTable::Id derivers(std::size_t begin, std::size_t end, Work& work);
  void match(Frames::Id frame, std::size_t at, std::size_t end, Work& work);
  SetTable::Id heads(Frames::Id frame, Work& work);
  SignatureId signature(SetTable::Id set, Work& work);

  const ProductionTable* table_;
  BitVector allowed_;
  SetTable sets_;
  std::vector<std::vector<GroupId>> signatures_{{}};
  std::vector<SignatureId> signature_of_set_;
  ankerl::unordered_dense::map<std::u32string, SetTable::Id, Hash>
      heads_;  // by signatures and frame

  ankerl::unordered_dense::map<std::uint64_t, Substring, Hash> trie_;
  std::vector<std::optional<SetTable::Id>> derivers_;  // by substring

  // The string and the span being parsed.
  std::size_t width_ = 0;
  std::vector<Substring> spans_;
  std::u32string slots_;  // the signatures of the slots matched so far
  std::u32string key_;
  SetTable::Id assumed_ = SetTable::kEmpty;  // what is known so far to derive the span itself
  SetTable::Id found_ = SetTable::kEmpty;
};

}  // namespace exreg
