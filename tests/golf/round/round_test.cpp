#include <gtest/gtest.h>

#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf::small_course {
namespace {

TEST(Round, RefusesAPlanThatCannotBePlayed) {
  EXPECT_THROW(Round(course(), {}), RuleError);
  EXPECT_THROW(Round(course(), {.players = std::vector<Golfer>(9)}), RuleError);
  EXPECT_THROW(solo({.holes = {3}}), RuleError);
  EXPECT_THROW(solo({.gimme_m = -1}), RuleError);
}

TEST(Round, PlaysTheChosenHolesInOrder) {
  Round round = solo({.holes = {2, 1}});
  EXPECT_EQ(round.turn()->hole, 2);
  hole_it(round);
  EXPECT_EQ(last(round).text, "Hole in one!");
  EXPECT_EQ(round.turn()->hole, 1);
  hit_to(round, {200, 0});
  hit_to(round, {295, 0});
  hole_it(round);
  EXPECT_EQ(last(round).text, "Birdie!");
  EXPECT_FALSE(round.turn());
  EXPECT_EQ(round.total(0).strokes, 4);
  EXPECT_EQ(round.total(0).to_par, -5);
  EXPECT_THROW(round.act(PickUp{}), RuleError);
}

TEST(Round, PreparesAShotWhereTheLastStopped) {
  Round round = pair();
  hit_to(round, {200, 0});
  EXPECT_EQ(ball(round), (physics::Point{15, 0}));
  hit_to(round, {180, 25});
  Shot shot{.conditions = {.wind = {.speed_mps = 3}, .zone = {.circle = {{}, 9}}}, .stance = {.aim_deg = 7}};
  round.prepare(shot);
  EXPECT_EQ(shot.stance, (physics::Stance{180, 25, 7}));
  EXPECT_EQ(shot.player, "Bob");
  EXPECT_EQ(shot.hand, Hand::left);
  EXPECT_EQ(shot.course, "small");
  EXPECT_EQ(shot.lie.surface, physics::Surface::rough);
  EXPECT_EQ(shot.conditions, (physics::Conditions{.wind = {.speed_mps = 3},
                                                  .surface = physics::Surface::rough,
                                                  .landscape = round.course().landscape()}));
}

TEST(Round, EveryoneTeesOffAndThenTheFarthestPlays) {
  Round round = pair();
  hit_to(round, {5, 0});
  EXPECT_EQ(round.turn()->player, 1);
  hit_to(round, {200, 0});
  EXPECT_EQ(round.turn()->player, 0);
  hit_to(round, {190, 0});
  EXPECT_EQ(round.turn()->player, 0);
  hit_to(round, {210, 0});
  EXPECT_EQ(round.turn()->player, 1);
}

TEST(Round, TheLowerScoreHasTheHonourAndKeepsItOnATie) {
  Round round = pair({.holes = {1, 2, 1}});
  round.act(PickUp{});
  hole_it(round);
  EXPECT_EQ(round.turn()->player, 1);
  hole_it(round);
  hole_it(round);
  EXPECT_EQ(round.turn()->hole, 1);
  EXPECT_EQ(round.turn()->player, 1);
}

TEST(Round, GivesAPuttInsideTheCircleButOnlyOnTheGreen) {
  Round round = solo();
  hit_to(round, {299, 0});
  EXPECT_TRUE(round.turn()->on_green());
  hit_to(round, {299.2, 0});
  EXPECT_EQ(last(round).result, StrokeResult::gimme);
  EXPECT_EQ(last(round).score, 3);

  CoursePlan no_green = plan();
  no_green.landscape.areas.clear();
  Round rough = solo({}, no_green);
  hit_to(rough, {299.5, 0});
  EXPECT_EQ(last(rough).result, StrokeResult::in_play);
}

double mean_putts(double distance_m) {
  constexpr int rounds = 1000;
  const auto links = course();
  int putts = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    Round round(links, {.players = {{"Ann"}}, .auto_putt = true, .seed = seed});
    hit_to(round, {first_pin.x - distance_m, 0});
    putts += last(round).score - 1;
  }
  return static_cast<double>(putts) / rounds;
}

TEST(Round, PuttsByItselfAtBelievableRates) {
  EXPECT_NEAR(mean_putts(1), 1.10, 0.05);
  EXPECT_NEAR(mean_putts(2.4), 1.56, 0.05);
  EXPECT_NEAR(mean_putts(9), 2.01, 0.05);
  EXPECT_NEAR(mean_putts(14), 2.15, 0.05);
}

TEST(Round, TurningAutomaticPuttingOnFinishesABallOnTheGreen) {
  Round round = solo();
  hit_to(round, {290, 0});
  round.act(ChangeRules{.auto_putt = true});
  EXPECT_EQ(last(round).result, StrokeResult::auto_putt);
  EXPECT_EQ(round.turn()->hole, 2);
}

TEST(Round, APickUpScoresTheLimit) {
  Round round = solo();
  round.act(PickUp{});
  EXPECT_EQ(card(round).scores[0].strokes, 9);
  EXPECT_TRUE(card(round).scores[0].picked_up);
}

TEST(Round, EndsHoweverBadlyItIsPlayed) {
  Round round = solo();
  for (int i = 0; i < 9; ++i) hit(round, {.speed_mps = 1});
  for (int i = 0; i < 5; ++i) hit_to(round, {0, -100});
  EXPECT_TRUE(round.finished());
  EXPECT_EQ(round.total(0).to_par, 10);
  EXPECT_EQ(last(round).text, "Stroke limit: picked up for 10");
}

TEST(Round, AMulliganUndoesAStrokeAndItsPenaltyOnce) {
  Round round = solo({.mulligans = 2});
  EXPECT_THROW(round.act(Mulligan{}), RuleError);
  hit_to(round, {50, 0});
  hit_to(round, {120, 0});
  round.act(Mulligan{});
  EXPECT_EQ(ball(round), (physics::Point{50, 0}));
  EXPECT_EQ(round.turn()->stroke, 2);
  EXPECT_THROW(round.act(Mulligan{}), RuleError);
  hit_to(round, {60, 0});
  round.act(Mulligan{});
  hit_to(round, {70, 0});
  EXPECT_FALSE(round.can_mulligan());
  EXPECT_THROW(round.act(Mulligan{}), RuleError);
}

TEST(Round, AMulliganReopensAHoleOrTheRound) {
  Round round = solo({.mulligans = 2});
  for (const int hole : {1, 2}) {
    hole_it(round);
    round.act(Mulligan{});
    EXPECT_EQ(round.turn()->hole, hole);
    EXPECT_EQ(round.total(0).strokes, hole - 1);
    hole_it(round);
  }
  EXPECT_TRUE(round.finished());
}

TEST(Round, ANewcomerStartsOnThisTeeAndIsTotalledOnHolesPlayed) {
  Round round = solo();
  hole_it(round);
  hit_to(round, {200, 200});
  round.act(AddPlayer{});
  EXPECT_EQ(round.turn()->golfer.name, "Player 2");
  EXPECT_EQ(ball(round), (physics::Point{0, 200}));
  round.act(PickUp{});
  EXPECT_EQ(round.total(1).strokes, 10);
  EXPECT_EQ(round.total(1).to_par, 5);
}

TEST(Round, ANewcomerWaitsOutAMulliganOnTheHoleBefore) {
  Round round = solo();
  hole_it(round);
  round.act(AddPlayer{{"Cy"}});
  round.act(Mulligan{});
  hole_it(round);
  EXPECT_EQ(round.turn()->hole, 2);
  EXPECT_EQ(card(round, 1).scores[0].strokes, 0);
}

TEST(Round, MovesOnWhenTheLastToPlayLeaves) {
  Round round = pair();
  hole_it(round);
  round.act(RemovePlayer{1});
  EXPECT_EQ(round.turn()->hole, 2);
  EXPECT_THROW(round.act(RemovePlayer{0}), RuleError);
  EXPECT_THROW(round.act(RemovePlayer{1}), RuleError);
}

TEST(Round, AMulliganStaysWithItsPlayerWhenAnotherLeaves) {
  Round round = pair();
  hit_to(round, {200, 0});
  hit_to(round, {50, 0});
  Round without_bob = round;
  without_bob.act(RemovePlayer{1});
  EXPECT_FALSE(without_bob.can_mulligan());
  round.act(RemovePlayer{0});
  round.act(Mulligan{});
  EXPECT_EQ(round.turn()->golfer.name, "Bob");
  EXPECT_EQ(round.turn()->stroke, 1);
}

TEST(Round, DrawsItsWindFromTheSeed) {
  EXPECT_FALSE(solo().wind());
  EXPECT_EQ(solo({.max_wind_mps = 8, .seed = 1}).wind(), solo({.max_wind_mps = 8, .seed = 1}).wind());
  std::array<int, 4> quarters{};
  for (int seed = 0; seed < 100; ++seed) {
    const physics::Wind wind = solo({.max_wind_mps = 8, .seed = seed}).wind().value();
    EXPECT_NEAR(wind.speed_mps, 5, 3);
    ++quarters.at(static_cast<std::size_t>(wind.from_deg / 90));
  }
  for (const int count : quarters) EXPECT_GT(count, 10);
}

TEST(Practice, RepeatsTheSpotAndKeepsNoScore) {
  Round round = pair({.auto_putt = true, .practice = Placing{1, physics::Point{250, 30}}});
  hit_to(round, {297.6, 0});
  EXPECT_EQ(last(round).text, "On the green, 2.4 m (8 ft) from the pin");
  EXPECT_EQ(round.turn()->player, 1);
  hole_it(round);
  EXPECT_EQ(last(round).text, "In the hole!");
  EXPECT_EQ(ball(round), (physics::Point{250, 30}));
  EXPECT_EQ(round.turn()->player, 0);
  EXPECT_EQ(round.total(1).strokes, 0);
  EXPECT_FALSE(round.can_mulligan());
  EXPECT_THROW(round.act(PickUp{}), RuleError);
}

TEST(Practice, MovesToAnyPlayableSpot) {
  Round round = solo({.practice = Placing{1}});
  round.act(Placing{2});
  EXPECT_THROW(round.act(Placing{3}), RuleError);
  EXPECT_THROW(round.act(Placing{1, physics::Point{120, 0}}), RuleError);
  EXPECT_THROW(round.act(Placing{1, physics::Point{0, -100}}), RuleError);
  EXPECT_EQ(ball(round), (physics::Point{0, 200}));
  EXPECT_THROW(solo().act(Placing{1}), RuleError);
}

}  // namespace
}  // namespace loftwire::golf::small_course
