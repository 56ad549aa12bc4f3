#include "golf/game/game.hpp"

#include <gtest/gtest.h>

namespace loftwire::golf {
namespace {

Game game_of(GameKind kind, int shots = 3) {
  return {1,
          {.kind = kind,
           .bays = {"1", "2"},
           .shots = shots,
           .target_m = 100,
           .targets = {{{45.72, 0}, 4}, {{0, 91.44}, 6}}}};
}

void finish_at(Game& game, const std::string& player, physics::Point rest, const std::string& bay = "1") {
  game.record(game.judge({.bay = bay, .player = player}, {.total_m = distance({}, rest), .rest = {rest.x, 0, rest.z}}));
}

TEST(Game, RefusesAPlanThatCannotBePlayed) {
  EXPECT_THROW(Game(1, {}), RuleError);
  EXPECT_THROW(Game(1, {.bays = {"1"}, .shots = 0}), RuleError);
  EXPECT_THROW(Game(1, {.kind = GameKind::target_points, .bays = {"1"}}), RuleError);
}

TEST(Game, ClosestToThePinCountsTheBestShot) {
  Game game = game_of(GameKind::closest_to_pin);
  finish_at(game, "Ann", {97, 4});
  finish_at(game, "Bob", {102, 0});
  finish_at(game, "Bob", {120, 0});
  EXPECT_EQ(game.entries()[0].player, "Bob");
  EXPECT_EQ(game.entries()[0].score, 2);
  EXPECT_EQ(game.entries()[1].score, 5);
  EXPECT_EQ(game.last()->text, "20.0 m (66 ft) from the pin");
  EXPECT_EQ(game.aim().target_m, 100);
}

TEST(Game, ClosestToThePinHasAGreenAndACup) {
  Game game(1, {.bays = {"1"}, .target_m = 2});
  Shot shot{.bay = "1", .strike = {{.speed_mps = 2.2}}};
  game.prepare(shot);
  const physics::Outcome outcome = outcome_of(shot);
  game.record(game.judge(shot, outcome));
  EXPECT_EQ(outcome.surface, physics::Surface::green);
  EXPECT_EQ(game.last()->text, "Hole in one!");
  EXPECT_EQ(game.entries()[0].score, 0);
}

TEST(Game, ALongDriveMustFinishInTheGrid) {
  Game game = game_of(GameKind::long_drive);
  finish_at(game, "Ann", {300, 26});
  EXPECT_EQ(game.last()->text, "Outside the grid");
  finish_at(game, "Ann", {-200, 0});
  game.record(game.judge({.bay = "1", .player = "Ann"},
                         {.total_m = 250, .rest = {250, 0, 0}, .surface = physics::Surface::water}));
  finish_at(game, "Bob", {200, 0});
  finish_at(game, "Bob", {150, -24});
  EXPECT_EQ(game.entries()[0].score, 200);
  EXPECT_FALSE(game.entries()[1].score);
  EXPECT_EQ(game.entries()[1].shots, 3);
}

TEST(Game, TargetPointsAddUpAndGrowWithDistance) {
  Game game = game_of(GameKind::target_points, 5);
  const std::vector<std::pair<physics::Point, double>> shots{
      {{45, 0}, 50}, {{45, 3}, 30}, {{45, 7}, 10}, {{45, 9}, 0}, {{0, 91}, 100}};
  for (const auto& [rest, points] : shots) {
    finish_at(game, "Ann", rest);
    EXPECT_EQ(game.last()->score, points);
  }
  EXPECT_EQ(game.entries()[0].score, 190);
  EXPECT_DOUBLE_EQ(game.aim().target_m, 91.44);
  EXPECT_DOUBLE_EQ(game.aim().aim_deg, 90);
}

TEST(Game, EqualScoresShareARank) {
  Game game = game_of(GameKind::long_drive);
  finish_at(game, "Cy", {100, 0});
  finish_at(game, "Ann", {200, 0});
  finish_at(game, "Ann", {200.001, 0}, "2");
  std::vector<int> ranks;
  for (const GameEntry& entry : game.entries()) ranks.push_back(entry.rank);
  EXPECT_EQ(ranks, (std::vector{1, 1, 3}));
}

TEST(Game, AShotPastTheAllowanceDoesNotCount) {
  Game game = game_of(GameKind::long_drive, 1);
  finish_at(game, "Ann", {100, 0});
  finish_at(game, "Ann", {200, 0});
  EXPECT_EQ(game.last()->text, "Not counted: no shots left");
  EXPECT_EQ(game.entries()[0].score, 100);
  EXPECT_EQ(game.entries()[0].shots, 1);
}

TEST(Game, TheLeaderboardIsBounded) {
  Game game = game_of(GameKind::long_drive);
  for (std::size_t i = 0; i <= max_game_entries; ++i) finish_at(game, std::to_string(i), {100, 0});
  EXPECT_EQ(game.entries().size(), max_game_entries);
  EXPECT_EQ(game.last()->text, "Not counted: the leaderboard is full");
  finish_at(game, "7", {200, 0});
  EXPECT_EQ(game.entries()[0].player, "7");
}

TEST(Game, EveryonesNthShotMeetsTheSameWeather) {
  Game game(1, {.bays = {"1", "2"}, .conditions = {.wind = {.speed_mps = 5, .gust_pct = 30}}});
  const auto next_conditions = [&](const std::string& bay, ShotId id) {
    Shot shot{.id = id, .bay = bay, .conditions = {.stimp_ft = 5.0 + static_cast<double>(id)}};
    game.prepare(shot);
    game.record(game.judge(shot, {}));
    return shot.conditions;
  };
  const physics::Conditions first = next_conditions("1", 1);
  const physics::Conditions second = next_conditions("1", 2);
  EXPECT_NE(first.wind, second.wind);
  EXPECT_EQ(next_conditions("2", 3), first);
  EXPECT_EQ(next_conditions("2", 4), second);
}

TEST(Game, EndsWhenTheLastBayLeavesAndItsScoresStand) {
  Game game = game_of(GameKind::long_drive);
  finish_at(game, "Ann", {100, 0});
  game.leave("1");
  finish_at(game, "Ann", {200, 0});
  EXPECT_FALSE(game.finished());
  game.leave("2");
  EXPECT_TRUE(game.finished());
  EXPECT_EQ(game.entries()[0].score, 100);
}

TEST(Game, CountsNothingOnceFinished) {
  Game game = game_of(GameKind::long_drive);
  game.finish();
  finish_at(game, "Ann", {100, 0});
  EXPECT_TRUE(game.entries().empty());
}

}  // namespace
}  // namespace loftwire::golf
