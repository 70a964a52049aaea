#pragma once

// The terminal parts (w0, …, wn) that productions may have: the paper's H.

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/words/hash.h"
#include "core/words/word.h"

namespace exreg {

// A trie over Sub(T). Each frame's front is a frame too, so its nodes are the frames themselves,
// numbered by n and then by their parts in shortlex order.
class Frames {
 public:
  using Id = std::uint32_t;

  // Algorithm 1: Sub¹(T) to Subʳ⁺¹(T).
  static Frames in_order(std::span<const Word> examples, std::size_t r);
  // The talk: any substrings.
  static Frames unrestricted(std::span<const Word> examples, std::size_t r);

  // Sub(T) in shortlex order. The frame (w) has the number of w.
  [[nodiscard]] const std::vector<Word>& parts() const { return parts_; }
  [[nodiscard]] std::size_t r() const { return begins_.size() - 2; }
  // The frames with n slots for nonterminals are those from begin(n) up to begin(n + 1).
  [[nodiscard]] Id begin(std::size_t n) const { return begins_[n]; }
  [[nodiscard]] std::size_t count(std::size_t n) const { return begins_[n + 1] - begins_[n]; }
  [[nodiscard]] std::vector<Word> strings(Id frame) const;
  [[nodiscard]] std::size_t terminals(Id frame) const { return nodes_[frame].terminals; }
  // The frame with one more slot, and `part` after it.
  [[nodiscard]] std::optional<Id> extend(Id frame, std::uint32_t part) const;

 private:
  struct Node {
    Id front = 0;
    std::uint32_t last = 0;
    std::size_t terminals = 0;
  };

  explicit Frames(std::span<const Word> examples);
  void add(Id front, std::uint32_t last);

  std::vector<Word> parts_;
  std::vector<Node> nodes_;
  std::vector<Id> begins_{0};
  ankerl::unordered_dense::map<std::uint64_t, Id, Hash> extensions_;
};

}  // namespace exreg
