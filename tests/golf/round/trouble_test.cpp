#include "golf/round/trouble.hpp"

#include <gmock/gmock.h>

#include "golf/round/address.hpp"
#include "golf/round/round_log.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf {
namespace {

using physics::Point;

// A spruce right of the first fairway, and a hut left of it.
CoursePlan wooded_plan() {
  CoursePlan plan = small_course::plan();
  plan.landscape.trees = {{{205, 38}, physics::TreeKind::spruce, 20, 8}};
  plan.landscape.buildings = {{{{40, -55}, {90, -55}, {90, -25}, {40, -25}}, 4}};
  return plan;
}

constexpr Point behind_the_spruce{198, 40.5};

const DropOption* drop_of(const Round& round, DropKind kind) {
  const std::vector<DropOption>& drops = small_course::card(round).drops;
  const auto found = std::ranges::find(drops, kind, &DropOption::kind);
  return found == drops.end() ? nullptr : &*found;
}

TEST(UnplayableBall, HasThreeDropsOfOneStrokeEachAndNoneNearerTheHole) {
  Round round = small_course::solo({}, wooded_plan());
  small_course::hit_to(round, behind_the_spruce);
  ASSERT_EQ(round.turn()->drops.size(), 3);
  for (const DropOption& drop : small_course::card(round).drops) {
    Round dropped = round;
    dropped.act(Drop{drop.kind});
    EXPECT_EQ(dropped.turn()->stroke, 3);
    EXPECT_EQ(small_course::ball(dropped), drop.place);
    EXPECT_GE(dropped.turn()->to_pin_m, round.turn()->to_pin_m);
    EXPECT_THROW(dropped.act(Drop{drop.kind}), RuleError) << "a second tap costs nothing more";
  }
  EXPECT_NEAR(distance(drop_of(round, DropKind::lateral)->place, behind_the_spruce), 2.3, 1e-9);
  const Point back = drop_of(round, DropKind::back_on_line)->place;
  EXPECT_NEAR(bearing_deg(back, small_course::first_pin), bearing_deg(behind_the_spruce, small_course::first_pin),
              1e-6);
  round.act(Drop{DropKind::stroke_and_distance});
  EXPECT_EQ(round.turn()->lie.surface, physics::Surface::tee);
}

TEST(UnplayableBall, StaysInABunkerForOneStrokeAndLeavesItForTwo) {
  Round round = small_course::solo();
  small_course::hit_to(round, {250, 30});
  EXPECT_EQ(round.course().surface_at(drop_of(round, DropKind::lateral)->place), physics::Surface::sand);
  round.act(Drop{DropKind::back_on_line});
  EXPECT_NE(round.turn()->lie.surface, physics::Surface::sand);
  EXPECT_EQ(round.turn()->stroke, 4);
}

TEST(UnplayableBall, IsRefusedOnTheTeeAndForAnotherPlayerAndCanBeUndone) {
  Round round = small_course::pair();
  EXPECT_THROW(round.act(Drop{}), RuleError);
  small_course::hit_to(round, {50, 0});
  small_course::hit_to(round, {200, 0});
  EXPECT_THROW(round.act(Drop{DropKind::lateral, 1}), RuleError);
  RoundLog log(round);
  log.add(Decision{Drop{DropKind::lateral, 0}});
  EXPECT_EQ(log.last_event_text(), "Ann's drop on hole 1");
  EXPECT_FALSE(log.now()->can_mulligan()) << "Bob's mulligan would take Ann's penalty away";
  log.undo();
  EXPECT_EQ(log.now()->turn()->stroke, 2);
}

TEST(UnplayableBall, CanStillBeDeclaredAfterAShotOutOfBounds) {
  Round round = small_course::solo({}, wooded_plan());
  small_course::hit_to(round, behind_the_spruce);
  small_course::hit_to(round, {200, -100});
  EXPECT_EQ(drop_of(round, DropKind::stroke_and_distance), nullptr);
  round.act(Drop{DropKind::lateral});
  EXPECT_EQ(round.turn()->stroke, 5);
}

TEST(Water, OffersOtherDropsAtNoFurtherCost) {
  Round round = small_course::solo();
  small_course::hit_to(round, {120, 0});
  const Point first = small_course::ball(round);
  for (const DropKind kind : {DropKind::back_on_line, DropKind::stroke_and_distance, DropKind::lateral}) {
    round.act(Drop{kind});
    EXPECT_EQ(round.turn()->stroke, 3);
  }
  EXPECT_EQ(small_course::ball(round), first);
}

TEST(Buildings, GiveAFreeDropFromTheRoofAndFromAgainstAWall) {
  Round round = small_course::solo({}, wooded_plan());
  const physics::Outcome lob = small_course::hit(round, {30, 45, -36, 6000, 0});
  ASSERT_GT(lob.rest.y, 3.9);
  EXPECT_EQ(small_course::last(round).text, "On a roof: a free drop");
  EXPECT_EQ(round.turn()->stroke, 2);
  EXPECT_FALSE(round.course().is_beside(physics::EventKind::building, small_course::ball(round), 1));

  small_course::hit_to(round, {60, -24.7});
  round.act(Drop{DropKind::free});
  EXPECT_EQ(round.turn()->stroke, 3);
  EXPECT_FALSE(round.course().is_beside(physics::EventKind::building, small_course::ball(round), 1));
}

TEST(WaysOut, LeadFromBehindATreeToTheLineOfPlay) {
  const Course course("", wooded_plan());
  EXPECT_TRUE(is_stymied(course, *course.hole(1), behind_the_spruce));
  EXPECT_FALSE(is_stymied(course, *course.hole(1), {200, 0}));
  const std::vector<Point> ways = ways_out(course, *course.hole(1), behind_the_spruce);
  ASSERT_FALSE(ways.empty());
  for (const Point target : ways) EXPECT_EQ(target.z, 0);
}

TEST(PinSets, PutEachPinWellInsideTheGreenAndOpenOnlyItsCup) {
  const auto course = small_course::course();
  const std::vector<Point> pins = course->pins_of(*course->hole(1));
  ASSERT_EQ(pins.size(), 4);
  EXPECT_EQ(pins[0], small_course::first_pin);
  for (int set = 0; set < 4; ++set) {
    EXPECT_LT(distance(pins[set], small_course::first_pin), 12);
    Round round(course, {.players = {{"Ann"}}, .practice = Placing{1, pins[2] + Point{-1, 0}}, .pin_set = set});
    EXPECT_EQ(on_map(round.turn()->pin), pins[set]);
    Shot shot{.strike = {{2.2, 0, 0, 0, 0}}};
    round.prepare(shot);
    EXPECT_EQ(outcome_of(shot).holed, set == 2);
  }
}

TEST(FirstVersionCourses, KeepOnePinAndHaveNoFlagsticks) {
  CoursePlan plan = small_course::plan();
  plan.version = 1;
  const Course course("", plan);
  EXPECT_EQ(course.hole(1, 3)->pin, small_course::first_pin);
  EXPECT_EQ(course.landscape()->solids(), nullptr);
}

TEST(CourseAltitude, CountsUnlessThePlayerSaysOtherwise) {
  CoursePlan plan = small_course::plan();
  plan.altitude_m = 1600;
  Round round = small_course::solo({}, plan);
  const auto air = [&] {
    Shot shot{.conditions = {.air = {.altitude_m = 20, .pressure_hpa = 1000}}};
    round.prepare(shot);
    return shot.conditions.air;
  };
  EXPECT_EQ(air().altitude_m, 1600);
  EXPECT_EQ(air().pressure_hpa, std::nullopt);
  round.act(ChangeRules{.course_altitude = false});
  EXPECT_EQ(air().altitude_m, 20);
}

TEST(AimPoint, IsNeverABendThatLiesAcrossTheHole) {
  const Hole hole{.par = 5, .tees = {{"Back", {368, -88}}}, .bends = {{592, -132}, {745, -102}}, .pin = {812, -62}};
  EXPECT_EQ(aim_point(hole, {573, -72}), hole.bends[1]);
  EXPECT_EQ(aim_point(hole, hole.tees[0].place), hole.bends[0]);
}

}  // namespace
}  // namespace loftwire::golf
