// Round n finds the sentences of length n. A node whose shortest context has length c gets its
// strings of length n − c in that round. Each of them gives a different sentence, so no node ever
// holds more strings than are asked for, however ambiguous the grammar or wide the alphabet.

#include <algorithm>
#include <ranges>

#include "core/grammar/analysis.h"
#include "core/grammar/binary_form.h"
#include "core/grammar/generate.h"

namespace exreg {
namespace {

using Node = BinaryForm::Node;

// Layers are kept to the end, so their price in work also bounds memory.
constexpr std::uint64_t kWorkPerStoredSymbol = 3;

// Sorted strings of one length, end to end.
struct Layer {
  std::size_t length = 0;
  Word symbols;
};

// Runs through the product of two layers in lexicographic order.
struct Product {
  WordView left_rest;  // from the current left part on
  WordView right_all;
  std::size_t left_length = 0;
  std::size_t right_length = 0;
  std::size_t right_at = 0;

  [[nodiscard]] WordView left() const { return left_rest.substr(0, left_length); }
  [[nodiscard]] WordView right() const { return right_all.substr(right_at, right_length); }

  bool advance() {
    right_at += right_length;
    if (right_at < right_all.size()) return true;
    right_at = 0;
    left_rest.remove_prefix(left_length);
    return !left_rest.empty();
  }
};

// Compares the current strings of two products of the same length, without joining their parts.
int compare(const Product& x, const Product& y) {
  if (x.left_length > y.left_length) return -compare(y, x);
  const std::size_t overlap = y.left_length - x.left_length;
  int order = x.left().compare(y.left().substr(0, x.left_length));
  if (order == 0) order = x.right().substr(0, overlap).compare(y.left().substr(x.left_length));
  return order != 0 ? order : x.right().substr(overlap).compare(y.right());
}

class Enumerator {
 public:
  Enumerator(const Grammar& grammar, Work& work)
      : form_(grammar, work),
        yields_(form_.grammar),
        contexts_(form_.grammar, yields_),
        layers_(form_.rules_of.size()),
        work_(&work) {}

  std::vector<Word> first(std::size_t count, Length max_length) {
    const Node start = form_.grammar.start;
    std::vector<Word> sentences;
    if (form_.nullable[start]) sentences.emplace_back();
    Length n = std::max<Length>(1, yields_.lengths[start]);
    for (; n <= max_length && sentences.size() < count; ++n) {
      // Longest contexts first: those nodes have the shortest strings of this round.
      for (const Node node : std::views::reverse(contexts_.order)) {
        const Length around = contexts_.lengths[node];
        if (around < n && around + yields_.lengths[node] <= n) {
          add_layer(node, n - around, count - sentences.size());
        }
      }
      work_->spend(contexts_.order.size());
      const WordView all = find(start, n);
      for (std::size_t at = 0; at < all.size(); at += n) sentences.emplace_back(all.substr(at, n));
    }
    return sentences;
  }

 private:
  [[nodiscard]] WordView find(Node node, std::size_t length) const {
    const auto layer = std::ranges::lower_bound(layers_[node], length, {}, &Layer::length);
    if (layer == layers_[node].end() || layer->length != length) return {};
    return layer->symbols;
  }

  void add_products(const BinaryForm::Rule& rule, std::size_t length) {
    if (rule.word.size() == length) products_.push_back({rule.word, {}, length, 0});
    if (!rule.word.empty()) return;
    const bool by_left = layers_[rule.left].size() <= layers_[rule.right].size();
    for (const Layer& layer : layers_[by_left ? rule.left : rule.right]) {
      if (layer.length >= length) break;
      work_->spend(4);
      const std::size_t rest = length - layer.length;
      const WordView other = find(by_left ? rule.right : rule.left, rest);
      if (other.empty()) continue;
      products_.push_back(by_left ? Product{layer.symbols, other, layer.length, rest}
                                  : Product{other, layer.symbols, rest, layer.length});
    }
  }

  // Merges the products of the node's rules, dropping repeats, until `count` strings are found.
  void add_layer(Node node, std::size_t length, std::size_t count) {
    products_.clear();
    work_->spend(form_.rules_of[node].size());
    for (const std::uint32_t rule : form_.rules_of[node]) add_products(form_.rules[rule], length);
    if (products_.empty()) return;
    const auto later = [](const Product& x, const Product& y) { return compare(x, y) > 0; };
    std::ranges::make_heap(products_, later);
    Word symbols;
    Product last;
    while (!products_.empty() && count > 0) {
      work_->spend(8 + length);
      std::ranges::pop_heap(products_, later);
      Product& least = products_.back();
      if (symbols.empty() || compare(last, least) != 0) {
        work_->spend(kWorkPerStoredSymbol * length);
        symbols.append(least.left()).append(least.right());
        last = least;
        --count;
      }
      if (least.advance()) {
        std::ranges::push_heap(products_, later);
      } else {
        products_.pop_back();
      }
    }
    layers_[node].push_back({.length = length, .symbols = std::move(symbols)});
  }

  BinaryForm form_;
  ShortestYields yields_;
  ShortestContexts contexts_;
  std::vector<std::vector<Layer>> layers_;  // for each node, the non-empty ones by length
  std::vector<Product> products_;
  Work* work_;
};

}  // namespace

std::vector<Word> enumerate(const Grammar& grammar, std::size_t count, std::size_t max_length,
                            Work& work) {
  if (count == 0 || grammar.productions.empty()) return {};
  const Length longest = longest_length(grammar).value_or(kHugeLength);
  return Enumerator(grammar, work).first(count, std::min<Length>(max_length, longest));
}

}  // namespace exreg
