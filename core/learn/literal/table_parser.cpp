#include "core/learn/literal/table_parser.h"

#include <algorithm>

#include "core/learn/literal/tuples.h"

namespace exreg {
namespace {

constexpr std::size_t kMostSubstringsKept = 1 << 19;

}  // namespace

TableParser::TableParser(const ProductionTable& table, std::optional<BitVector> allowed)
    : table_(&table),
      allowed_(allowed ? std::move(*allowed) : BitVector(table.family().size(), true)),
      sets_(allowed_.size()) {
  forget_substrings();
}

void TableParser::forget_substrings() {
  trie_.clear();
  derivers_.assign(1, std::nullopt);
  for (const Word& part : table_->frames().parts()) {
    Substring node = 0;
    for (const Symbol symbol : part) node = extend(node, symbol);
  }
}

TableParser::Substring TableParser::extend(Substring x, Symbol symbol) {
  const auto [entry, is_new] =
      trie_.try_emplace((std::uint64_t{x} << 32) | symbol, derivers_.size());
  if (is_new) derivers_.emplace_back();
  return entry->second;
}

bool TableParser::derives(WordView x, Work& work) {
  if (derivers_.size() > kMostSubstringsKept) forget_substrings();
  width_ = x.size() + 1;
  work.spend(std::uint64_t{4} * width_ * width_);
  spans_.assign(width_ * width_, 0);
  SetTable::Id whole = SetTable::kEmpty;
  for (std::size_t begin = width_; begin-- > 0;) {
    for (std::size_t end = begin; end < width_; ++end) {
      if (end > begin) span(begin, end) = extend(span(begin, end - 1), x[end - 1]);
      whole = derivers(begin, end, work);
    }
  }
  return (sets_[whole] & table_->initials()).any();
}

// A slot can span the whole, so matching is repeated until the span's own signature is stable.
SetTable::Id TableParser::derivers(std::size_t begin, std::size_t end, Work& work) {
  const Substring x = span(begin, end);
  if (const auto known = derivers_[x]) return *known;
  found_ = SetTable::kEmpty;
  slots_.clear();
  const std::size_t parts = table_->frames().parts().size();
  do {
    assumed_ = found_;
    for (std::size_t at = begin; at <= end && span(begin, at) < parts; ++at) {
      match(span(begin, at), at, end, work);
    }
  } while (signature(found_, work) != signature(assumed_, work));
  derivers_[x] = found_;
  return found_;
}

// `frame` and `slots_` match the span up to `at`.
void TableParser::match(Frames::Id frame, std::size_t at, std::size_t end, Work& work) {
  if (at == end) found_ = sets_.join(found_, heads(frame, work), work);
  const Frames& frames = table_->frames();
  if (slots_.size() == frames.r()) return;
  const bool is_last = slots_.size() + 1 == frames.r();
  const std::size_t longest_part = frames.parts().back().size();
  const std::size_t first = is_last ? end - std::min(end - at, longest_part) : at;
  work.spend(4 * (1 + end - first));
  for (std::size_t after = first; after <= end; ++after) {
    if (is_last && span(after, end) >= frames.parts().size()) continue;
    const SignatureId slot = signature(derivers_[span(at, after)].value_or(assumed_), work);
    if (slot == kUnderived) continue;
    slots_.push_back(slot);
    for (std::size_t to = is_last ? end : after; to <= end; ++to) {
      const std::optional<Frames::Id> longer = frames.extend(frame, span(after, to));
      if (!longer) break;
      match(*longer, to, end, work);
    }
    slots_.pop_back();
  }
}

SetTable::Id TableParser::heads(Frames::Id frame, Work& work) {
  work.spend(12);
  key_.assign(slots_).push_back(frame);
  if (const auto known = heads_.find(key_); known != heads_.end()) return known->second;
  std::vector<std::uint32_t> radices;
  for (const SignatureId slot : slots_) radices.push_back(signatures_[slot].size());
  std::vector<std::uint32_t> digits;
  std::vector<GroupId> groups(slots_.size());
  BitVector all(allowed_.size());
  for_each_tuple(radices, digits, [&](std::span<const std::uint32_t> tuple) {
    for (std::size_t i = 0; i < tuple.size(); ++i) groups[i] = signatures_[slots_[i]][tuple[i]];
    const SetTable::Id valid = table_->heads(frame, groups);
    work.spend(4 + (all.blocks().size() / 4));
    if (valid != SetTable::kEmpty) all |= table_->family().sets()[valid];
    return true;
  });
  return heads_[key_] = sets_.intern(all & allowed_, work);
}

TableParser::SignatureId TableParser::signature(SetTable::Id set, Work& work) {
  if (set >= signature_of_set_.size()) signature_of_set_.resize(sets_.size(), kUnknown);
  if (signature_of_set_[set] != kUnknown) return signature_of_set_[set];
  const Pools& pools = table_->pools();
  BitVector present(pools.groups.size());
  sets_[set].for_each([&](std::size_t b) { present.set(pools.group_of[b]); });
  std::vector<GroupId> least;
  const auto within = [&](GroupId g, GroupId h) {
    return pools.groups[g].kinds.is_subset_of(pools.groups[h].kinds);
  };
  present.for_each([&](GroupId g) {
    work.spend(2 * least.size());
    if (std::ranges::any_of(least, [&](GroupId h) { return within(h, g); })) return;
    std::erase_if(least, [&](GroupId h) { return within(g, h); });
    least.push_back(g);
  });
  work.spend(sets_.count(set) + signatures_.size());
  const std::size_t id = std::ranges::find(signatures_, least) - signatures_.begin();
  if (id == signatures_.size()) signatures_.push_back(std::move(least));
  return signature_of_set_[set] = id;
}

}  // namespace exreg
