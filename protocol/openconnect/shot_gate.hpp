#pragma once

#include <cstddef>
#include <deque>
#include <string_view>

#include "protocol/openconnect/policy.hpp"

namespace loftwire::protocol::openconnect {

/// Decides whether a valid shot is played: not if it is a resend, nor past the rate limit.
class ShotGate {
 public:
  enum class Verdict { play, duplicate, too_fast };

  /// How many shots may come at once before the rate limit bites.
  static constexpr double burst = 100;
  /// How many shots are remembered to spot a resend: more than the default rate lets into the default window.
  static constexpr std::size_t max_remembered = 256;

  ShotGate(const Policy& policy, Clock::time_point now);

  Verdict judge(std::string_view raw, Clock::time_point now);

  /// The limit, in shots a second.
  double rate() const { return rate_; }

 private:
  struct Played {
    std::size_t hash;
    Clock::time_point at;
  };

  bool spend_allowance(Clock::time_point now);

  Clock::duration window_;
  double rate_;
  std::deque<Played> played_;
  double allowance_ = burst;
  Clock::time_point allowance_at_;
};

}  // namespace loftwire::protocol::openconnect
