#include "core/oracle/oracle.h"

namespace exreg {
namespace {

constexpr std::uint64_t kLookupWork = 8;
// A new answer is kept for the whole run, so its price in work also bounds memory.
constexpr std::uint64_t kWorkPerStoredSymbol = 16;

}  // namespace

bool Oracle::contains(WordView x) {
  work_->spend(kLookupWork + x.size() / 4);
  if (const auto id = asked_.find(x)) return answers_[*id];
  work_->spend(kWorkPerStoredSymbol * (kLookupWork + x.size()));
  const bool answer = membership_(x);
  asked_.intern(x);
  answers_.push_back(answer);
  return answer;
}

bool Oracle::contains(const Context& context, WordView x) {
  buffer_.assign(context.left).append(x).append(context.right);
  return contains(buffer_);
}

}  // namespace exreg
