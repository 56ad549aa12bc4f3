#include "protocol/openconnect/shot_gate.hpp"

#include <algorithm>
#include <functional>

namespace loftwire::protocol::openconnect {

ShotGate::ShotGate(const Policy& policy, Clock::time_point now)
    : window_(policy.duplicate_window), rate_(policy.max_shots_per_second), allowance_at_(now) {}

ShotGate::Verdict ShotGate::judge(std::string_view raw, Clock::time_point now) {
  while (!played_.empty() && now - played_.front().at >= window_) played_.pop_front();
  const std::size_t hash = std::hash<std::string_view>{}(raw);
  if (std::ranges::find(played_, hash, &Played::hash) != played_.end()) return Verdict::duplicate;
  if (!spend_allowance(now)) return Verdict::too_fast;

  if (played_.size() == max_remembered) played_.pop_front();
  played_.push_back({hash, now});
  return Verdict::play;
}

bool ShotGate::spend_allowance(Clock::time_point now) {
  if (rate_ == 0) return true;
  allowance_ = std::min(burst, allowance_ + rate_ * std::chrono::duration<double>(now - allowance_at_).count());
  allowance_at_ = now;
  if (allowance_ < 1) return false;
  allowance_ -= 1;
  return true;
}

}  // namespace loftwire::protocol::openconnect
