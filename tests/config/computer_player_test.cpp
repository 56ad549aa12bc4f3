#include "golf/swing/computer_player.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>

#include <gmock/gmock.h>

#include "analysis/answers/caddie.hpp"
#include "config/courses.hpp"
#include "config/shipped.hpp"
#include "formats/read_course.hpp"
#include "golf/round/trouble.hpp"

namespace loftwire::config {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

constexpr int autoplay_seeds = 50;

// What some rounds came to. A gimme counts as a putt.
struct Tally {
  std::vector<int> to_par;
  double holes = 0;
  double putts = 0;
  double penalties = 0;
  double pick_ups = 0;

  double mean_to_par() const {
    return std::accumulate(to_par.begin(), to_par.end(), 0.0) / static_cast<double>(to_par.size());
  }
};

bool is_accepted(const physics::Launch& launch) {
  namespace limits = physics::limits;
  return launch.speed_mps > 0 && launch.speed_mps < limits::max_speed_mps && launch.vla_deg > limits::min_vla_deg &&
         std::abs(launch.hla_deg) < limits::max_hla_deg && launch.spin_rpm < limits::max_spin_rpm;
}

// Plays the turn as the server does, and returns the shot.
golf::Shot play_turn(golf::Round& round, golf::ComputerPlayer& player, const golf::ClubTables& tables) {
  golf::Shot shot{.conditions = {.wind = round.wind().value_or(physics::Wind{})}};
  const golf::ChosenShot stroke = player.play(round, tables, shot.conditions);
  EXPECT_TRUE(is_accepted(stroke.launch));
  shot.club = stroke.club;
  shot.strike.launch = stroke.launch;
  shot.stance.aim_deg = round.turn()->aim_deg;
  round.prepare(shot);
  round.record(round.judge(shot, fly(shot)));
  return shot;
}

// Every other round is played in a wind.
Tally autoplay(const std::shared_ptr<const golf::Course>& course, golf::BagPreset bag, int seeds = autoplay_seeds) {
  const golf::ClubTables tables(config::shipped_bag(bag), {});
  Tally tally;
  for (int seed = 1; seed <= seeds; ++seed) {
    golf::Round round(course, {.players = {{.name = "Computer"}},
                               .max_wind_mps = seed % 2 == 0 ? 6.0 : 0.0,
                               .seed = seed,
                               .pin_set = seed % physics::pin_set_count});
    golf::ComputerPlayer player(seed);
    while (!round.finished()) {  // The rules pick a ball up in the end.
      const golf::Shot shot = play_turn(round, player, tables);
      const golf::StrokeReport& last = round.last().value();
      tally.putts += (shot.club == golf::Club::pt ? 1 : 0) + (last.result == golf::StrokeResult::gimme ? 1 : 0);
      tally.penalties += last.penalty;
    }
    for (const golf::Score& score : round.state().now.cards.front().scores) {
      ++tally.holes;
      tally.pick_ups += score.picked_up ? 1 : 0;
    }
    tally.to_par.push_back(round.total(0).to_par);
  }
  const auto [best, worst] = std::ranges::minmax(tally.to_par);
  std::cout << course->id() << ", " << name(bag) << " bag: " << tally.mean_to_par() << " over par (" << best << " to "
            << worst << "); a hole: " << tally.putts / tally.holes << " putts, " << tally.penalties / tally.holes
            << " penalties; " << tally.pick_ups << " of " << tally.holes << " picked up\n";
  return tally;
}

// On average, from 7 to 22 over par for 18 holes of ordinary length.
void expect_a_decent_amateur(const Tally& tally, double for_length = 0) {
  const double holes = tally.holes / static_cast<double>(tally.to_par.size());
  const auto [best, worst] = std::ranges::minmax(tally.to_par);
  EXPECT_THAT(tally.mean_to_par() / holes, AllOf(Gt(0.4 + for_length), Lt(1.25 + for_length)));
  EXPECT_GT(best / holes, -0.5);
  EXPECT_LT(worst / holes, 2 + for_length);
  EXPECT_GE(worst - best, 5);
  EXPECT_THAT(tally.putts / tally.holes, AllOf(Gt(1.6), Lt(2.2)));
  EXPECT_LT(tally.penalties / tally.holes, 0.2);
  EXPECT_LT(tally.pick_ups / tally.holes, 0.01);
}

// One straight hole on level ground, with water right across it.
std::shared_ptr<const golf::Course> hole_with_water(double from_m, double to_m, double pin_m) {
  golf::CoursePlan plan{.surface = physics::Surface::fairway};
  plan.landscape.areas = {{physics::Surface::water, physics::Rectangle{{from_m, -400}, {to_m, 400}}},
                          {physics::Surface::green, physics::Circle{{pin_m, 0}, 14}}};
  plan.holes = {{.number = 1, .par = 4, .tees = {{"Back", {0, 0}}}, .pin = {pin_m, 0}}};
  return std::make_shared<const golf::Course>("water", plan);
}

// Null if the reference data is absent.
std::shared_ptr<const golf::Course> mapped_course(const std::string& name) {
  const std::filesystem::path file = LOFTWIRE_REFERENCE_DATA "/courses/" + name;
  return exists(file) ? std::make_shared<const golf::Course>(name, read_course_at(file).plan) : nullptr;
}

TEST(ComputerPlayer, DrivesPastABendThatIsNear) {
  const golf::CoursePlan plan{
      .surface = physics::Surface::fairway,
      .holes = {{.number = 1, .par = 4, .tees = {{"Back", {0, 0}}}, .bends = {{100, 0}}, .pin = {340, 60}}}};
  golf::Round round(std::make_shared<const golf::Course>("bend", plan), {.players = {{}}});
  golf::ComputerPlayer player(1);
  EXPECT_LE(play_turn(round, player, {config::shipped_bag(golf::BagPreset::average), {}}).club, golf::Club::w3);
}

TEST(ComputerPlayer, PlaysHeronMarshLikeADecentAmateur) {
  expect_a_decent_amateur(autoplay(config::shipped_course("heron-marsh"), golf::BagPreset::average));
}

TEST(ComputerPlayer, PlaysTheShortGameAreaLikeADecentAmateur) {
  const Tally tally = autoplay(config::shipped_course("short-game"), golf::BagPreset::average);
  EXPECT_THAT(tally.mean_to_par() * autoplay_seeds / tally.holes, AllOf(Gt(-0.5), Lt(1)));
  EXPECT_THAT(tally.putts / tally.holes, AllOf(Gt(1.4), Lt(2.2)));
  EXPECT_LT(tally.pick_ups / tally.holes, 0.01);
}

TEST(ComputerPlayer, PlaysKestrelRidgeLikeADecentAmateur) {
  expect_a_decent_amateur(autoplay(config::shipped_course("kestrel-ridge"), golf::BagPreset::average));
}

TEST(ComputerPlayer, PlaysHollowBrookLikeADecentAmateur) {
  const auto course = mapped_course("hollow-brook.geojson");
  if (!course) GTEST_SKIP() << "the course is not in " << LOFTWIRE_REFERENCE_DATA;
  expect_a_decent_amateur(autoplay(course, golf::BagPreset::average));
}

TEST(ComputerPlayer, PlaysAugustaLikeADecentAmateur) {
  const auto course = mapped_course("augusta.osm");
  if (!course) GTEST_SKIP() << "the course is not in " << LOFTWIRE_REFERENCE_DATA;
  // It is 1,000 yd longer than an ordinary course, which costs an amateur about a stroke on every other hole.
  expect_a_decent_amateur(autoplay(course, golf::BagPreset::average), 0.5);
}

TEST(ComputerPlayer, ChipsOutFromBehindTreesAsTheCaddieAdvises) {
  golf::CoursePlan plan = hole_with_water(-90, -80, 290)->plan();
  for (int x = 152; x < 240; x += 5) {
    for (int z = 14; z < 90; z += 4)
      plan.landscape.trees.push_back({{1.0 * x, 1.0 * z}, physics::TreeKind::spruce, 14, 6});
  }
  const golf::Round round(std::make_shared<const golf::Course>("trees", plan),
                          {.players = {{"Ann"}}, .practice = golf::Placing{1, physics::Point{144, 35}}});
  const golf::ClubTables tables(config::shipped_bag(golf::BagPreset::average), {});
  int back_in_play = 0;
  for (int seed = 1; seed <= 20; ++seed) {
    golf::Round played = round;
    golf::ComputerPlayer player(seed);
    const physics::Point rest = golf::resting_place(outcome_of(play_turn(played, player, tables)));
    back_in_play += golf::is_stymied(round.course(), round.hole(), rest) ? 0 : 1;
  }
  EXPECT_GE(back_in_play, 14);

  analysis::Repertoire clubs{{.club = {.kind = golf::Club::i5}}};
  for (int i = 0; i < 40; ++i) clubs[0].launches.push_back({50 + i % 5 * 0.7, 13 + i % 3 * 1.0, i % 7 - 3.0, 5000, 0});
  const analysis::Choice best = analysis::advise(round, clubs, {}, analysis::BatchSimulator()).choices.front();
  EXPECT_TRUE(best.chip_out);
  EXPECT_LT(best.aim_deg, -45);
}

TEST(ComputerPlayer, ScoresBetterWithALongerBag) {
  const auto course = config::shipped_course("heron-marsh");
  const Tally beginner = autoplay(course, golf::BagPreset::beginner, 10);
  EXPECT_LT(autoplay(course, golf::BagPreset::tour, 10).mean_to_par(), beginner.mean_to_par());
  EXPECT_LT(beginner.pick_ups / beginner.holes, 0.04);
}

TEST(ComputerPlayer, LaysUpShortOfWaterThatItCannotCarry) {
  const Tally tally = autoplay(hole_with_water(150, 230, 290), golf::BagPreset::average);
  EXPECT_LT(tally.penalties / tally.holes, 0.3);
  EXPECT_LE(tally.pick_ups, 1);
}

TEST(ComputerPlayer, PlaysTheSameShotsForTheSameSeed) {
  const golf::ClubTables tables(config::shipped_bag(golf::BagPreset::average), {});
  const auto launches = [&tables](int seed) {
    golf::Round round(hole_with_water(20, 40, 330), {.players = {{.name = "Computer"}}});
    golf::ComputerPlayer player(seed);
    std::vector<physics::Launch> all;
    while (!round.finished()) all.push_back(play_turn(round, player, tables).strike.launch);
    return all;
  };
  EXPECT_EQ(launches(7), launches(7));
  EXPECT_NE(launches(7), launches(8));
}

TEST(ComputerPlayer, ScattersItsPracticeAroundTheTarget) {
  const golf::ClubTables tables(config::shipped_bag(golf::BagPreset::average), {});
  golf::ComputerPlayer player(1);
  for (const double target_m : {20.0, 75.0, 137.0, 190.0}) {
    std::vector<double> totals;
    std::vector<double> curves;
    for (int shot = 0; shot < 101; ++shot) {
      const physics::Outcome outcome = physics::outcome_of(player.practise(target_m, tables).launch, {});
      totals.push_back(outcome.total_m);
      curves.push_back(outcome.curve_m);
    }
    std::ranges::sort(totals);
    std::ranges::sort(curves);
    EXPECT_NEAR(totals[50], target_m, 0.06 * target_m);
    EXPECT_GT(totals[90] - totals[10], 0.04 * target_m);
    EXPECT_LT(curves.front(), 0);
    EXPECT_GT(curves.back(), 0);
  }
}

}  // namespace
}  // namespace loftwire::config
