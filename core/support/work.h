#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <utility>

namespace exreg {

struct OutOfWork : std::exception {};
struct Cancelled : std::exception {};

// Limits count work, never time, so that a run replays identically on every machine. One unit is
// about one symbol hashed or one table cell filled: a few nanoseconds.
class Work {
 public:
  static constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
  // Called now and then with the work spent so far. Returning false cancels.
  using Progress = std::function<bool(std::uint64_t)>;

  explicit Work(std::uint64_t limit = kUnlimited, Progress progress = {})
      : limit_(limit), next_check_(std::min(limit, kInterval)), progress_(std::move(progress)) {}

  // Throws OutOfWork past the limit, or Cancelled.
  void spend(std::uint64_t units) {
    spent_ += units;
    if (spent_ > next_check_) check();
  }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t left() const { return limit_ - std::min(limit_, spent_); }

 private:
  static constexpr std::uint64_t kInterval = 1 << 22;

  void check() {
    if (spent_ > limit_) throw OutOfWork();
    next_check_ = std::min(limit_, spent_ + kInterval);
    if (progress_ && !progress_(spent_)) throw Cancelled();
  }

  std::uint64_t spent_ = 0;
  std::uint64_t limit_;
  std::uint64_t next_check_;
  Progress progress_;
};

}  // namespace exreg
