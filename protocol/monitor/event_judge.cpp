#include "protocol/monitor/event_judge.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace loftwire::protocol::monitor {

namespace {

golf::Corrections corrections_for(const PlayerInfo& player, golf::Corrections corrections) {
  if (player.club == golf::Club::pt) {
    corrections.min_speed_mps = 0;
  } else {
    corrections.putt_pace = 1;
  }
  if (player.hand == golf::Hand::left && corrections.mirror_left_handed) {
    corrections.mirror_hla = !corrections.mirror_hla;
    corrections.mirror_spin = !corrections.mirror_spin;
  }
  return corrections;
}

}  // namespace

Judgement EventJudge::judge(const formats::MonitorEvent& event, const DeviceKey& device,
                            const golf::Corrections& corrections, Clock::time_point now, const PlayerInfo& player) {
  using Kind = formats::Verdict::Kind;
  Judgement judgement{formats::correct_and_check(event, corrections_for(player, corrections))};
  formats::Verdict& verdict = judgement.verdict;

  if (verdict.kind == Kind::shot && event.is_rolling_putt && player.club != golf::Club::pt) {
    verdict.kind = Kind::ignored;
    verdict.reason = "a webcam's putt counts only while the putter is selected";
  }
  if (verdict.kind == Kind::shot) {
    if (recent_shots_.is_resend(device, event.raw, now)) {
      verdict.kind = Kind::duplicate;
    } else if (spend_allowance(now)) {
      judgement.shot = recent_shots_.add(device, event.raw, now);
    } else {
      verdict.kind = Kind::refused;
      verdict.too_fast = true;
      verdict.reason = fmt::format("shots are coming faster than {:g} a second (monitor.max_shots_per_second)", rate_);
    }
  }
  if (verdict.kind == Kind::club_data) {
    judgement.shot = recent_shots_.shot_for_club_data(device, now);
    if (!judgement.shot) {
      verdict.reason = fmt::format("it does not follow a played shot of this device within {} s",
                                   RecentShots::club_data_window.count());
    }
  }
  if (verdict.is_error() || verdict.kind == Kind::ignored) recent_shots_.note_unplayed(device);
  return judgement;
}

bool EventJudge::spend_allowance(Clock::time_point now) {
  if (rate_ == 0) return true;
  allowance_ = std::min(burst, allowance_ + rate_ * std::chrono::duration<double>(now - allowance_at_).count());
  allowance_at_ = now;
  if (allowance_ < 1) return false;
  allowance_ -= 1;
  return true;
}

}  // namespace loftwire::protocol::monitor
