#include "analysis/stats/stats.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "physics/batch/batch.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

physics::Launch iron_at(double speed_mph) { return {speed_mph * physics::units::mph, 17, 0, 6500, 0}; }

double calm_carry_m(double speed_mph, const physics::Conditions& conditions = {}) {
  return physics::batch_outcomes(std::array{iron_at(speed_mph)}, conditions).front().carry_m;
}

/// Shots a minute apart, newest first.
struct Practice {
  StatShot& hit(std::optional<golf::Club> club, const physics::Launch& launch) {
    const auto id = static_cast<golf::ShotId>(shots.size()) + 1;
    const std::chrono::system_clock::time_point time{std::chrono::minutes(id)};
    return *shots.insert(
        shots.begin(),
        StatShot{.id = id, .session = session, .player = player, .club = club, .time = time, .launch = launch});
  }

  void hit_irons(std::optional<golf::Club> club, std::initializer_list<double> speeds_mph) {
    for (const double speed : speeds_mph) hit(club, iron_at(speed));
  }

  std::vector<golf::ShotId> mishits() const {
    std::vector<golf::ShotId> ids;
    for (const PlottedShot& shot : compute_stats(shots).shots) {
      if (shot.mishit) ids.push_back(shot.id);
    }
    return ids;
  }

  std::int64_t session = 1;
  std::string player = "Sam";
  std::vector<StatShot> shots;
};

TEST(Spread, InterpolatesQuartilesBetweenRanks) {
  const Spread spread = spread_of({8, 1, 4, 2});
  EXPECT_DOUBLE_EQ(spread.q1, 1.75);
  EXPECT_DOUBLE_EQ(spread.median, 3);
  EXPECT_DOUBLE_EQ(spread.q3, 5);
  EXPECT_DOUBLE_EQ(spread.mean, 3.75);
  EXPECT_DOUBLE_EQ(spread.sd, std::sqrt(28.75 / 3));
}

TEST(Spread, OfOneValueHasNoWidth) {
  const Spread spread = spread_of({7});
  EXPECT_EQ(spread.q1, 7);
  EXPECT_EQ(spread.q3, 7);
  EXPECT_EQ(spread.sd, 0);
}

TEST(Ellipse, HoldsFourFifthsOfANormalCloud) {
  std::mt19937 random(5);
  std::normal_distribution<double> normal;
  const double tilt = 30 * physics::units::degree;
  std::vector<Spot> spots(5000);
  for (Spot& spot : spots) {
    const double along = 9 * normal(random);
    const double across = 3 * normal(random);
    spot = {150 + along * std::cos(tilt) - across * std::sin(tilt), along * std::sin(tilt) + across * std::cos(tilt)};
  }
  const Ellipse ellipse = ellipse_of(spots);
  const double angle = ellipse.angle_deg * physics::units::degree;
  const auto inside = std::ranges::count_if(spots, [&](const Spot& spot) {
    const double x = spot.x - ellipse.centre.x;
    const double z = spot.z - ellipse.centre.z;
    return std::hypot((x * std::cos(angle) + z * std::sin(angle)) / ellipse.major_m,
                      (z * std::cos(angle) - x * std::sin(angle)) / ellipse.minor_m) < 1;
  });
  EXPECT_NEAR(static_cast<double>(inside) / 5000, 0.8, 0.015);
  EXPECT_NEAR(ellipse.angle_deg, 30, 1);
  EXPECT_NEAR(ellipse.major_m / ellipse.minor_m, 3, 0.15);
}

TEST(Stats, OfNoShotsAreEmpty) {
  const Stats stats = compute_stats({});
  EXPECT_TRUE(stats.clubs.empty() && stats.sessions.empty() && stats.shots.empty());
}

TEST(Stats, DrawAnEllipseFromFiveShotsUp) {
  Practice practice;
  practice.hit_irons(golf::Club::i7, {108, 109, 110, 111});
  EXPECT_FALSE(compute_stats(practice.shots).clubs.at(0).ellipse);
  practice.hit_irons(golf::Club::i7, {112});
  const Ellipse ellipse = compute_stats(practice.shots).clubs.at(0).ellipse.value().carry;
  EXPECT_NEAR(ellipse.centre.x, calm_carry_m(110), 0.1);
  EXPECT_NEAR(ellipse.minor_m, 0, 1e-6);
}

TEST(Stats, FlyEachShotWithItsOwnBallAndPuttsOnAGreen) {
  Practice practice;
  const physics::Launch putt{2.5, 0, 0, 0, 0};
  practice.hit(golf::Club::pt, putt);
  practice.hit(golf::Club::i7, iron_at(110)).drag_scale = 1.2;
  const Stats stats = compute_stats(practice.shots);
  EXPECT_DOUBLE_EQ(stats.shots[0].carry.x, calm_carry_m(110, {.drag_scale = 1.2}));
  EXPECT_DOUBLE_EQ(stats.shots[1].total.x, physics::outcome_of(putt, {.surface = physics::Surface::green}).total_m);
}

TEST(Stats, GapClubsInOrderOfCarryPastThePutterAndNoClub) {
  Practice practice;
  practice.hit_irons(golf::Club::i5, {120});
  practice.hit_irons(golf::Club::i6, {122});
  practice.hit_irons(std::nullopt, {116});
  practice.hit_irons(golf::Club::i7, {112});
  practice.hit_irons(golf::Club::pw, {85});
  practice.hit(golf::Club::pt, {2.5, 0, 0, 0, 0});
  const Stats stats = compute_stats(practice.shots);
  std::vector<std::string> rows;
  for (const ClubStats& club : stats.clubs) {
    rows.push_back(std::string(club.club ? code(*club.club) : "none") + ' ' +
                   std::string(club.gap ? club.gap->flag : "no gap"));
  }
  EXPECT_EQ(rows, (std::vector<std::string>{"I6 small", "I5 ", "none no gap", "I7 large", "PW no gap", "PT no gap"}));
  EXPECT_DOUBLE_EQ(stats.clubs[1].gap.value().size_m, calm_carry_m(120) - calm_carry_m(112));
}

TEST(Mishits, AreFatThinOrShanked) {
  Practice practice;
  practice.hit_irons(golf::Club::i7, {107, 108, 109, 110, 111, 112, 113});
  practice.hit(golf::Club::i7, iron_at(80));
  practice.hit(golf::Club::i7, iron_at(135)).launch.vla_deg = 8;
  practice.hit(golf::Club::i7, iron_at(110)).launch.hla_deg = 30;
  EXPECT_EQ(practice.mishits(), (std::vector<golf::ShotId>{10, 9, 8}));
}

TEST(Mishits, SpareATightPlayersOrdinaryMisses) {
  Practice practice;
  practice.hit_irons(golf::Club::i7, {110, 110, 110, 110, 110, 102, 120});
  practice.hit(golf::Club::i7, {110 * physics::units::mph, 13, 4, 6500, 10});
  EXPECT_TRUE(practice.mishits().empty());
}

TEST(Mishits, SpareAWideSpreadThatIsUsual) {
  Practice practice;
  practice.hit_irons(golf::Club::sw, {40, 50, 60, 70, 80, 90});
  EXPECT_TRUE(practice.mishits().empty());
}

TEST(Mishits, NeedFiveShotsOfTheSamePlayerAndClub) {
  Practice practice;
  practice.hit_irons(golf::Club::i7, {110, 111, 112, 110, 111, 112});
  practice.hit_irons(golf::Club::i9, {100, 100, 100, 60});
  practice.hit_irons(std::nullopt, {100, 100, 100, 100, 60});
  practice.player = "Kim";
  practice.hit_irons(golf::Club::i7, {70});
  EXPECT_TRUE(practice.mishits().empty());
}

TEST(Mishits, StayInTheFiguresUnlessLeftOut) {
  Practice practice;
  practice.hit_irons(golf::Club::i7, {109, 110, 111, 112, 60});
  const ClubStats kept = compute_stats(practice.shots).clubs.at(0);
  EXPECT_EQ(kept.count, 5U);
  EXPECT_EQ(kept.mishits, 1U);
  const Stats without = compute_stats(practice.shots, {.leave_out_mishits = true});
  EXPECT_EQ(without.clubs.at(0).count, 4U);
  EXPECT_EQ(without.clubs[0].mishits, 1U);
  EXPECT_GT(without.clubs[0].spreads.value().carry_m.mean, kept.spreads.value().carry_m.mean + 10);
  EXPECT_EQ(without.shots.size(), 5U);
}

TEST(Stats, PlotExcludedShotsButCountThemInNoFigure) {
  Practice practice;
  practice.hit_irons(golf::Club::i7, {110});
  practice.hit(golf::Club::i7, iron_at(60)).excluded = true;
  practice.hit(golf::Club::dr, iron_at(150)).excluded = true;
  const Stats stats = compute_stats(practice.shots);
  ASSERT_EQ(stats.clubs.size(), 2U);
  EXPECT_EQ(stats.clubs[0].excluded, 1U);
  EXPECT_DOUBLE_EQ(stats.clubs[0].spreads.value().carry_m.mean, calm_carry_m(110));
  EXPECT_FALSE(stats.clubs[0].gap);
  EXPECT_EQ(stats.clubs[1].count, 0U);
  EXPECT_FALSE(stats.clubs[1].spreads);
  EXPECT_EQ(stats.sessions.at(0).count, 1U);
  EXPECT_TRUE(stats.shots.at(0).excluded);
}

TEST(Stats, OrderSessionsAndTrendsByTimeNotByNumber) {
  Practice practice;
  practice.session = 9;
  practice.hit_irons(golf::Club::i7, {99, 100, 104});
  practice.session = 2;
  practice.hit_irons(golf::Club::pw, {85});
  practice.session = 4;
  practice.hit_irons(golf::Club::i7, {110});
  const Stats stats = compute_stats(practice.shots);
  ASSERT_EQ(stats.sessions.size(), 3U);
  EXPECT_EQ(stats.sessions[0].session, 4);
  EXPECT_EQ(stats.sessions[2].end - stats.sessions[2].start, std::chrono::minutes(2));
  const std::vector<TrendPoint>& trend = stats.clubs.at(0).trend;
  ASSERT_EQ(trend.size(), 2U);
  EXPECT_EQ(trend[0].session, 9);
  EXPECT_EQ(trend[0].count, 3U);
  EXPECT_DOUBLE_EQ(trend[0].carry_m, calm_carry_m(100));
  EXPECT_DOUBLE_EQ(trend[1].carry_m, calm_carry_m(110));
}

}  // namespace
}  // namespace loftwire::analysis
