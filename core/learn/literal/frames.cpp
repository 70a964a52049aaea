#include "core/learn/literal/frames.h"

#include <algorithm>

#include "core/words/fragments.h"

namespace exreg {

Frames::Frames(std::span<const Word> examples) : parts_(substrings(examples)) {
  for (std::uint32_t part = 0; part < parts_.size(); ++part) {
    nodes_.push_back({.last = part, .terminals = parts_[part].size()});
  }
  begins_.push_back(nodes_.size());
}

Frames Frames::in_order(std::span<const Word> examples, std::size_t r) {
  Frames frames(examples);
  const auto number = [&](const Word& w) -> std::uint32_t {
    return std::ranges::lower_bound(frames.parts_, w, Shortlex()) - frames.parts_.begin();
  };
  for (std::size_t n = 1; n <= r; ++n) {
    std::vector<std::pair<Id, std::uint32_t>> found;
    for (const std::vector<Word>& tuple : substring_tuples(examples, n + 1)) {
      Id front = number(tuple[0]);
      for (std::size_t i = 1; i < n; ++i)
        front = frames.extend(front, number(tuple[i])).value_or(0);
      found.emplace_back(front, number(tuple[n]));
    }
    std::ranges::sort(found);
    for (const auto& [front, last] : found) frames.add(front, last);
    frames.begins_.push_back(frames.nodes_.size());
  }
  return frames;
}

Frames Frames::unrestricted(std::span<const Word> examples, std::size_t r) {
  Frames frames(examples);
  for (std::size_t n = 1; n <= r; ++n) {
    for (Id front = frames.begin(n - 1); front < frames.begin(n); ++front) {
      for (std::uint32_t last = 0; last < frames.parts_.size(); ++last) frames.add(front, last);
    }
    frames.begins_.push_back(frames.nodes_.size());
  }
  return frames;
}

void Frames::add(Id front, std::uint32_t last) {
  extensions_.emplace((std::uint64_t{front} << 32) | last, nodes_.size());
  nodes_.push_back(
      {.front = front, .last = last, .terminals = terminals(front) + parts_[last].size()});
}

std::vector<Word> Frames::strings(Id frame) const {
  std::vector<Word> all{parts_[nodes_[frame].last]};
  while (frame >= parts_.size()) {
    frame = nodes_[frame].front;
    all.push_back(parts_[nodes_[frame].last]);
  }
  std::ranges::reverse(all);
  return all;
}

std::optional<Frames::Id> Frames::extend(Id frame, std::uint32_t part) const {
  const auto found = extensions_.find((std::uint64_t{frame} << 32) | part);
  if (found == extensions_.end()) return std::nullopt;
  return found->second;
}

}  // namespace exreg
