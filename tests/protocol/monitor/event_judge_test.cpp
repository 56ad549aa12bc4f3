#include "protocol/monitor/event_judge.hpp"

#include <gmock/gmock.h>

namespace loftwire::protocol::monitor {
namespace {

using formats::MonitorEvent;
using formats::Verdict;

const DeviceKey r10{"1", "R10"};
const MonitorEvent club_alone{.kind = MonitorEvent::Kind::club_data, .club_data = {.path_deg = 2}};

MonitorEvent shot_event(double speed_mps) {
  return {.kind = MonitorEvent::Kind::shot, .raw = std::to_string(speed_mps), .launch = {speed_mps, 12}};
}

class EventJudging : public testing::Test {
 protected:
  /// Judges an event as the first of a new connection.
  Judgement judge(const MonitorEvent& event, const DeviceKey& device = r10, const golf::Corrections& corrections = {}) {
    return EventJudge(recent_shots, 10, now).judge(event, device, corrections, now);
  }

  Clock::time_point now{std::chrono::hours(1)};
  RecentShots recent_shots{std::chrono::seconds(5)};
};

TEST_F(EventJudging, KnowsAResendOnAnyConnectionButOnlyFromTheSameDeviceAndBay) {
  EXPECT_EQ(judge(shot_event(50)).verdict.kind, Verdict::Kind::shot);
  EXPECT_EQ(judge(shot_event(50)).verdict.kind, Verdict::Kind::duplicate);
  EXPECT_EQ(judge(shot_event(50), {"2", "R10"}).verdict.kind, Verdict::Kind::shot);
  EXPECT_EQ(judge(shot_event(50), {"1", "Mevo"}).verdict.kind, Verdict::Kind::shot);
  now += std::chrono::seconds(5);
  EXPECT_EQ(judge(shot_event(50)).verdict.kind, Verdict::Kind::shot);
}

TEST_F(EventJudging, JoinsClubDataToTheDevicesOwnLastShotForTenSeconds) {
  judge(shot_event(50));
  const SharedShotId last = judge(shot_event(51)).shot;
  ASSERT_TRUE(last);
  judge(shot_event(52), {"1", "Mevo"});
  judge(shot_event(500), {"1", "Mevo"});
  now += std::chrono::seconds(10);
  EXPECT_EQ(judge(club_alone).shot, last);
  EXPECT_FALSE(judge(club_alone, {"2", "R10"}).shot);
  now += std::chrono::milliseconds(1);
  EXPECT_FALSE(judge(club_alone).shot);
  EXPECT_THAT(judge(club_alone).verdict.reason, testing::HasSubstr("within 10 s"));
}

TEST_F(EventJudging, JoinsClubDataAfterAResendButNotAfterAShotThatWasNotPlayed) {
  const SharedShotId played = judge(shot_event(50)).shot;
  judge(shot_event(50));
  EXPECT_EQ(judge(club_alone).shot, played);
  EXPECT_EQ(judge(shot_event(500)).verdict.kind, Verdict::Kind::refused);
  EXPECT_FALSE(judge(club_alone).shot);
  judge(shot_event(51));
  EXPECT_EQ(judge(shot_event(1), r10, {.min_speed_mps = 2}).verdict.kind, Verdict::Kind::ignored);
  EXPECT_FALSE(judge(club_alone).shot);
}

TEST_F(EventJudging, ForgetsOnlyTheOldestShotAndTheOldestDeviceAtItsLimits) {
  for (std::size_t n = 0; n <= RecentShots::max_shots_per_device; ++n) recent_shots.add(r10, std::to_string(n), now);
  EXPECT_FALSE(recent_shots.is_resend(r10, "0", now));
  EXPECT_TRUE(recent_shots.is_resend(r10, "1", now));
  for (std::size_t n = 0; n < RecentShots::max_devices; ++n) recent_shots.add({"1", std::to_string(n)}, "shot", now);
  EXPECT_FALSE(recent_shots.is_resend(r10, "1", now));
  EXPECT_TRUE(recent_shots.is_resend({"1", "0"}, "shot", now));
}

}  // namespace
}  // namespace loftwire::protocol::monitor
