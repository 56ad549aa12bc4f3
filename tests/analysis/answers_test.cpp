#include <numeric>

#include <gtest/gtest.h>

#include "analysis/answers/best_launch.hpp"
#include "analysis/answers/caddie.hpp"
#include "analysis/answers/miss.hpp"
#include "analysis/answers/plays_like.hpp"
#include "analysis/answers/yardage_card.hpp"

// Each answer is checked against shots flown one by one.

namespace loftwire::analysis {
namespace {

using physics::Conditions;
using physics::Launch;
using physics::Surface;

const golf::Bag answers_bag{{golf::Club::dr, {62, 12, 0, 3000}}, {golf::Club::i5, {50, 14, 0, 5000}},
                            {golf::Club::i7, {45, 18, 0, 6500}}, {golf::Club::i9, {40, 22, 0, 8000}},
                            {golf::Club::sw, {30, 30, 0, 8500}}, {golf::Club::pt, {2, 1}}};

/// Nine shots with the club, one of them topped.
void add_session(std::vector<StatShot>& shots, golf::Club club) {
  for (int i = 0; i < 9; ++i) {
    Launch launch = answers_bag.at(club);
    launch.speed_mps += 0.3 * (i - 4);
    launch.hla_deg = 0.5 * (i - 4);
    if (i == 0) launch.vla_deg = 3;
    shots.push_back({.club = club, .launch = launch});
  }
}

Repertoire five_clubs() {
  std::vector<StatShot> shots;
  for (const auto& entry : answers_bag) add_session(shots, entry.first);
  return repertoire_of(shots, answers_bag);
}

double typical_carry_m(const Repertoire& repertoire, golf::Club kind) {
  const auto found = std::ranges::find(repertoire, kind, [](const ClubHabit& habit) { return habit.club.kind; });
  return found == repertoire.end() ? 0 : physics::outcome_of(found->typical(), {}).carry_m;
}

TEST(Repertoire, ThePresetBagStandsInForAPlayerWithNoShots) {
  const Repertoire repertoire = repertoire_of({}, answers_bag);
  ASSERT_EQ(repertoire.size(), 5);
  for (const ClubHabit& habit : repertoire) {
    EXPECT_FALSE(habit.club.own || habit.club.scaled);
    EXPECT_NEAR(habit.typical().speed_mps, answers_bag.at(habit.club.kind).speed_mps, 1e-9);
  }
}

TEST(Repertoire, ClubsWithTooFewShotsAreScaledAndMarked) {
  std::vector<StatShot> shots;
  add_session(shots, golf::Club::i7);
  add_session(shots, golf::Club::i9);
  shots.resize(9 + min_own_shots - 1);
  for (StatShot& shot : shots) shot.launch.speed_mps *= 0.8;
  const Repertoire repertoire = repertoire_of(shots, answers_bag);
  const Repertoire preset = repertoire_of({}, answers_bag);
  const double share = typical_carry_m(repertoire, golf::Club::i7) / typical_carry_m(preset, golf::Club::i7);
  ASSERT_EQ(repertoire.size(), 5);
  for (const ClubHabit& habit : repertoire) {
    const golf::Club kind = habit.club.kind;
    EXPECT_EQ(habit.club.own, kind == golf::Club::i7);
    EXPECT_NE(habit.club.own, habit.club.scaled);
    EXPECT_EQ(habit.launches.size(), habit.club.own ? 9 : max_own_shots);
    EXPECT_NEAR(typical_carry_m(repertoire, kind) / typical_carry_m(preset, kind), share, 0.01);
  }
}

TEST(Repertoire, NoStandInOuthitsAShortDriver) {
  const std::vector<StatShot> drives(min_own_shots, {.club = golf::Club::dr, .launch = {48, 13, 0, 3000}});
  const Repertoire repertoire =
      repertoire_of(drives, answers_bag, {{golf::Club::dr}, {golf::Club::w3}, {golf::Club::i7}});
  ASSERT_EQ(repertoire.size(), 3);
  EXPECT_LT(typical_carry_m(repertoire, golf::Club::w3), typical_carry_m(repertoire, golf::Club::dr));
  EXPECT_LT(typical_carry_m(repertoire, golf::Club::i7), typical_carry_m(repertoire, golf::Club::w3));
}

TEST(BatchSimulator, GivesTheSameWhateverOrderItsSlicesRunIn) {
  LaunchBatch batch;
  for (int i = 0; i < 2500; ++i) batch.launches.push_back({20 + i / 50.0, 15, 0, 4000});
  const BatchSimulator backwards([](std::size_t count, const auto& task) {
    EXPECT_GT(count, 1);
    while (count > 0) task(--count);
  });
  EXPECT_EQ(backwards.fly(batch), BatchSimulator().fly(batch));
}

TEST(YardageCard, HasTheMediansOfThePlayersShotsInEachWind) {
  const Repertoire repertoire = five_clubs();
  const Conditions tomorrow{
      .air = {.temperature_c = 8, .altitude_m = 1600}, .wind = {20, 90}, .surface = Surface::firm};
  const YardageCard card = yardage_card(repertoire, tomorrow, 4, BatchSimulator());
  ASSERT_EQ(card.rows.size(), repertoire.size());
  for (std::size_t row = 0; row < repertoire.size(); ++row) {
    const auto expect_medians = [&](const Yardage& yardage, const Conditions& conditions) {
      std::vector<double> carries;
      std::vector<double> totals;
      for (const Launch& launch : repertoire[row].launches) {
        carries.push_back(physics::outcome_of(launch, conditions).carry_m);
        totals.push_back(physics::outcome_of(launch, conditions).total_m);
      }
      EXPECT_NEAR(yardage.carry_m, median_of(carries), 0.05);
      EXPECT_NEAR(yardage.total_m, median_of(totals), 0.25);
    };
    expect_medians(card.rows[row].standard, {});
    const std::array<physics::Wind, 5> winds{{{8, 0}, {4, 0}, {}, {4, 180}, {8, 180}}};
    for (std::size_t column = 0; column < winds.size(); ++column) {
      expect_medians(card.rows[row].by_wind.at(column),
                     {.air = tomorrow.air, .wind = winds.at(column), .surface = Surface::firm});
    }
  }
}

TEST(Miss, ItsPartsAddUpAndTheGhostMendsTheLargest) {
  struct Case {
    double hla_deg;
    double axis_deg;
    double wind_mps;
    Remedy remedy;
  };
  for (const Case& each : {Case{6, 2, 1, Remedy::start_on_line},
                           {1, 20, 1, Remedy::take_out_curve},
                           {0.5, 1, 8, Remedy::allow_for_wind}}) {
    const golf::Shot shot{.strike = {{55, 16, each.hla_deg, 6500, each.axis_deg}},
                          .conditions = {.wind = {each.wind_mps, 300}},
                          .stance = {.aim_deg = 30}};
    const Miss miss = explain_miss(shot);
    EXPECT_EQ(miss.offline_m, fly(shot).outcome().offline_m);
    EXPECT_NEAR(miss.start_line_m + miss.curve_m + miss.wind_m, miss.offline_m, 1e-9);
    EXPECT_NEAR(miss.start_line_m,
                physics::outcome_of({55, 16, 0, 6500}, {}).carry_m * physics::heading(each.hla_deg).z, 1e-6);
    EXPECT_GT(miss.curve_m, 0);
    EXPECT_GT(miss.wind_m, 0);
    ASSERT_TRUE(miss.ghost);
    EXPECT_EQ(miss.ghost->remedy, each.remedy);
    EXPECT_EQ(miss.ghost->flight.outcome(), outcome_of(miss.ghost->shot));
    EXPECT_LT(std::abs(miss.ghost->flight.outcome().offline_m), miss.offline_m / 2);
  }
}

TEST(Miss, ADrawThatEndsOnLineNeedsNoGhost) {
  const Miss miss = explain_miss({.strike = {{55, 16, 3, 6500, -7}}});
  EXPECT_EQ(miss.wind_m, 0);
  EXPECT_LT(std::abs(miss.offline_m), miss.start_line_m / 2);
  EXPECT_FALSE(miss.ghost);
}

TEST(PlaysLike, ItsSwingLandsOnTheTarget) {
  const golf::Lie rough{.surface = Surface::rough, .side_deg = 4};
  for (const double rise_m : {-15.0, 0.0, 9.0}) {
    for (const double from_deg : {40.0, 130.0, 250.0}) {
      const Target target{100, rise_m, 40};
      const Conditions conditions{.air = {.altitude_m = 900}, .wind = {6, from_deg}};
      const PlaysLike answer = plays_like(five_clubs(), target, conditions, rough, BatchSimulator());
      ASSERT_TRUE(answer.reaches);
      EXPECT_NEAR(100 + answer.air_m + answer.lie_m + answer.rise_m + answer.wind_m, answer.distance_m, 1e-9);
      EXPECT_EQ(answer.rise_m > 0, rise_m > 0);
      EXPECT_EQ(answer.rise_m < 0, rise_m < 0);
      EXPECT_LE(answer.power, 1.03);

      // From a tower, over level ground: the flight passes through the target.
      Conditions deep = conditions;
      deep.landscape = physics::landscape_of({.terrain = {.kind = physics::TerrainKind::plane, .plane = {-40, 0}}});
      const physics::Trajectory flight =
          physics::simulate(golf::struck_from(rough, answer.launch), deep, {.aim_deg = 40});
      const physics::Vec3 goal{100 * physics::heading(40).x, rise_m, 100 * physics::heading(40).z};
      double nearest_m = 100;
      for (double t = 0; t < flight.outcome().hang_s; t += 0.002)
        nearest_m = std::min(nearest_m, length(flight.at(t).pos - goal));
      EXPECT_LT(nearest_m, 0.3) << rise_m << ' ' << from_deg;
      EXPECT_NEAR(physics::outcome_of(answer.launch, {}).carry_m, answer.distance_m, 0.05);
    }
  }
}

TEST(PlaysLike, CalmAndLevelPlaysItsLengthAndTooFarSaysSo) {
  const PlaysLike plain = plays_like(five_clubs(), {110}, {}, {}, BatchSimulator());
  EXPECT_NEAR(plain.distance_m, 110, 0.05);
  EXPECT_EQ(plain.club.kind, golf::Club::i7);
  EXPECT_NEAR(plain.launch.hla_deg, 0, 1e-3);
  EXPECT_LT(plays_like(five_clubs(), {110}, {.air = {.altitude_m = 1600}}, {}, BatchSimulator()).air_m, -2);
  const PlaysLike far = plays_like(five_clubs(), {260}, {}, {}, BatchSimulator());
  EXPECT_FALSE(far.reaches);
  EXPECT_EQ(far.club.kind, golf::Club::dr);
  EXPECT_NEAR(far.distance_m, 260, 0.2);
  EXPECT_GT(plays_like(five_clubs(), {400}, {.wind = {8, 0}}, {}, BatchSimulator()).distance_m, 420);
}

/// A par 3 of 125 m, with a lake along the right of its green.
golf::Round by_the_lake(std::optional<physics::Point> from = {}) {
  golf::CoursePlan plan{.holes = {{.number = 1, .par = 3, .tees = {{"Only", {}}}, .pin = {125, 0}}}};
  plan.landscape.areas = {{Surface::water, physics::Rectangle{{60, 3}, {200, 90}}},
                          {Surface::green, physics::Rectangle{{110, -22}, {140, 3}}}};
  return {std::make_shared<golf::Course>("lake", plan), {.players = {{}}, .practice = golf::Placing{1, from}}};
}

TEST(Caddie, ItsOddsAreThoseOfThePlayersOwnShots) {
  const golf::Round round = by_the_lake();
  const Repertoire repertoire = five_clubs();
  const Conditions windy{.wind = {3, 270}};
  const Advice advice = advise(round, repertoire, windy, BatchSimulator());
  EXPECT_EQ(advice.flights, advice.choices.size() * 9 * 9);
  for (const Choice& choice : advice.choices) {
    const auto& launches = std::ranges::find(repertoire, choice.club.kind, [](const ClubHabit& habit) {
                             return habit.club.kind;
                           })->launches;
    double wet = 0;
    for (std::size_t i = 0; i < launches.size(); ++i) {
      golf::Shot shot{.strike = {launches[i]}, .conditions = windy, .stance = {.aim_deg = choice.aim_deg}};
      shot.strike.launch.speed_mps *= choice.speed_share;
      shot.strike.launch.spin_rpm *= choice.speed_share;
      round.prepare(shot);
      const physics::Outcome outcome = outcome_of(shot);
      EXPECT_LT(distance(choice.cloud[i].rest, {outcome.rest.x, outcome.rest.z}), 0.25);
      wet += outcome.surface == Surface::water ? 1 : 0;
    }
    EXPECT_NEAR(choice.odds[static_cast<std::size_t>(Finish::water)], wet / 9, 1e-9);
    EXPECT_NEAR(std::accumulate(choice.odds.begin(), choice.odds.end(), 0.0), 1, 1e-9);
  }
  const Choice& best = advice.choices.front();
  EXPECT_LT(best.aim_deg, -1) << "away from the lake, and into the wind";
  EXPECT_NEAR(best.odds[static_cast<std::size_t>(Finish::green)], 8.0 / 9, 1e-9) << "all but the topped one";
}

TEST(Caddie, EasesOffNearTheGreenAndReadsPutts) {
  const Choice best = advise(by_the_lake(physics::Point{90, -5}), five_clubs(), {}, BatchSimulator()).choices.front();
  EXPECT_LT(best.speed_share, 0.9);
  EXPECT_NEAR(best.total_m, 35, 5);
  const Advice on_green = advise(by_the_lake(physics::Point{120, -5}), five_clubs(), {}, BatchSimulator());
  EXPECT_EQ(on_green.choices.at(0).club.kind, golf::Club::pt);
  EXPECT_TRUE(on_green.putt.value().flight.outcome().holed);
}

TEST(LaunchMap, SuggestsOnlyWhatTheClubCanGive) {
  const LaunchMap driver = launch_map({67, 11, 0, 3000}, golf::Club::dr, {}, BatchSimulator());
  EXPECT_GT(driver.best_carry.carry_m, driver.mine.carry_m);
  EXPECT_LT(driver.best_carry.vla_deg, 18);
  EXPECT_GT(driver.best_carry.spin_rpm, 1500);
  const LaunchMap iron = launch_map({52, 17, 0, 6500}, golf::Club::i7, {}, BatchSimulator());
  EXPECT_GT(iron.best_total.spin_rpm, 4500);
  EXPECT_LT(iron.best_total.vla_deg, 23);
}

TEST(LaunchMap, HoldsMyLaunchAndFindsItsBest) {
  const Conditions conditions{.air = {.altitude_m = 500}, .wind = {3, 0}};
  const LaunchMap map = launch_map({65, 33, 4, 7100, 12}, golf::Club::dr, conditions, BatchSimulator());
  EXPECT_GE(map.vlas_deg.back(), 36);
  EXPECT_GT(map.spins_rpm.back(), 7850);
  ASSERT_EQ(map.points.size(), map.vlas_deg.size() * map.spins_rpm.size());
  for (const LaunchPoint& point : map.points) {
    const physics::Outcome outcome = physics::outcome_of({65, point.vla_deg, 0, point.spin_rpm}, conditions);
    EXPECT_NEAR(point.carry_m, outcome.carry_m, 0.05);
    EXPECT_NEAR(point.total_m, outcome.total_m, 0.25);
    if (!point.possible) continue;
    EXPECT_LE(point.carry_m, map.best_carry.carry_m);
    EXPECT_LE(point.total_m, map.best_total.total_m);
  }
  EXPECT_NEAR(map.mine.carry_m, physics::outcome_of({65, 33, 0, 7100}, conditions).carry_m, 0.05);
  EXPECT_EQ(map.within_reach.vla_deg, 30);
  EXPECT_EQ(map.within_reach.spin_rpm, 6500);
}

}  // namespace
}  // namespace loftwire::analysis
