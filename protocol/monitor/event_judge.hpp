#pragma once

#include "formats/monitor/verdict.hpp"
#include "protocol/monitor/monitor_protocol.hpp"
#include "protocol/monitor/recent_shots.hpp"

namespace loftwire::protocol::monitor {

struct Judgement {
  formats::Verdict verdict;
  SharedShotId shot;  ///< The shot that is to be played, or the one that club data joins. Otherwise it is null.
};

/// Decides what becomes of each event of one connection, whatever its protocol: corrections, ranges, resends, the
/// rate limit, and the shot that late club data joins.
class EventJudge {
 public:
  /// How many shots may come at once before the rate limit applies.
  static constexpr double burst = 100;

  /// All connections share `recent_shots`. A rate of 0 sets no limit.
  EventJudge(RecentShots& recent_shots, double max_shots_per_second, Clock::time_point now)
      : recent_shots_(recent_shots), rate_(max_shots_per_second), allowance_at_(now) {}

  /// A shot that passes is remembered as played, so the caller must play it. `now` is when the event was read.
  Judgement judge(const formats::MonitorEvent& event, const DeviceKey& device, const golf::Corrections& corrections,
                  Clock::time_point now, const PlayerInfo& player = {});

 private:
  bool spend_allowance(Clock::time_point now);

  RecentShots& recent_shots_;
  double rate_;
  double allowance_ = burst;
  Clock::time_point allowance_at_;
};

}  // namespace loftwire::protocol::monitor
