#include <algorithm>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "physics/batch/batch.hpp"
#include "physics/net/approach.hpp"
#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

constexpr Net range_net{.from = {60, -20}, .to = {60, 20}, .height_m = 15};
constexpr Launch netted_drive{150 * units::mph, 12, 0, 2700, 0};

Conditions with_net(const Net& net, Conditions conditions = {}) {
  conditions.nets = {net};
  return conditions;
}

std::vector<Event> net_events(const Trajectory& shot) {
  std::vector<Event> events(shot.events().begin(), shot.events().end());
  std::erase_if(events, [](const Event& event) { return event.kind != EventKind::net; });
  return events;
}

// A ball may press through a frame into the pocket behind it, but must come back the same way.
bool went_through(const Trajectory& shot, const Conditions& conditions) {
  return std::ranges::any_of(panels_of(conditions.nets, conditions.landscape->terrain()), [&](const Panel& panel) {
    int depth = 0;
    for (const Crossing& crossing : crossings_of(shot.knots(), panel, conditions.ball->radius_m)) {
      if (crossing.within_frame()) depth += crossing.inwards ? 1 : -1;
    }
    return depth != 0;
  });
}

void expect_a_sound_path(const Trajectory& shot, const Conditions& conditions) {
  const Terrain& terrain = conditions.landscape->terrain();
  EXPECT_TRUE(std::ranges::is_sorted(shot.knots(), {}, &Sample::t));
  EXPECT_TRUE(std::ranges::is_sorted(shot.events(), {}, &Event::t));
  EXPECT_EQ(shot.knots().back().vel, Vec3{});
  EXPECT_EQ(shot.knots().back().pos, shot.outcome().rest);
  EXPECT_EQ(std::ranges::count(shot.events(), EventKind::rest, &Event::kind), 1);
  for (const Sample& knot : shot.knots()) ASSERT_GT(knot.pos.y, terrain.at(knot.pos).point.y - 0.01);
}

TEST(Net, StopsADriveNearItsFoot) {
  const Conditions conditions = with_net(range_net);
  const Trajectory shot = simulate(netted_drive, conditions);
  const Outcome& outcome = shot.outcome();
  EXPECT_LT(outcome.rest.x, 60);
  EXPECT_GT(outcome.rest.x, 56);
  EXPECT_NEAR(outcome.carry_m - outcome.total_m, 1, 0.5) << "it drops, and hops away from the net";
  EXPECT_EQ(outcome.free_carry_m, outcome_of(netted_drive, {}).carry_m);
  EXPECT_EQ(outcome, outcome_of(netted_drive, conditions));
  expect_a_sound_path(shot, conditions);

  const std::vector<Event> touches = net_events(shot);
  ASSERT_EQ(touches.size(), 1);
  EXPECT_NEAR(touches[0].pos.x, 60, 0.05);
  EXPECT_NEAR(touches[0].pos.y, simulate(netted_drive, {}).at(touches[0].t).pos.y, 0.01);
  EXPECT_NEAR(outcome.apex_m, touches[0].pos.y, 0.5);
}

TEST(Net, IsFilmedWithTheBallInItsPocket) {
  const Trajectory shot = simulate(netted_drive, with_net(range_net));
  ASSERT_EQ(shot.films().size(), 1);
  const Film& film = shot.films()[0];
  ASSERT_EQ(film.rest.size(), film.u.size() * film.v.size());
  double deepest_m = 0;
  for (const Film::Frame& frame : film.frames) {
    double pocket_m = 0;
    for (std::size_t i = 0; i < film.rest.size(); ++i) pocket_m = std::max(pocket_m, film.point(frame, i).x - 60);
    EXPECT_LT(shot.at(frame.t).pos.x - 60, pocket_m + 0.02);
    deepest_m = std::max(deepest_m, pocket_m);
  }
  EXPECT_GT(deepest_m, 0.4);
  EXPECT_LT(deepest_m, 1.5);
}

TEST(Net, ChangesNothingOfAShotThatMissesIt) {
  const Conditions conditions = with_net(range_net);
  for (const Launch& launch : {shots::wedge, shots::putt, Launch{60, 12, 30, 2700, 0}}) {
    const Trajectory free = simulate(launch, {});
    const Trajectory shot = simulate(launch, conditions);
    EXPECT_EQ(shot.outcome(), free.outcome());
    EXPECT_TRUE(std::ranges::equal(shot.knots(), free.knots()));
    EXPECT_TRUE(std::ranges::equal(shot.events(), free.events()));
    EXPECT_FALSE(moves_soft_bodies(launch, conditions));
  }
  EXPECT_TRUE(moves_soft_bodies(netted_drive, conditions));
}

TEST(Net, StopsARollingBallAndLeavesItsCarry) {
  const Launch runner{62 * units::mph, 18, 0, 3000, 0};
  const Outcome free = outcome_of(runner, {});
  ASSERT_GT(free.total_m, 60);
  const Outcome outcome = outcome_of(runner, with_net(range_net));
  EXPECT_EQ(outcome.carry_m, free.carry_m);
  EXPECT_EQ(outcome.free_carry_m, std::nullopt);
  EXPECT_NEAR(outcome.rest.x, 59.8, 0.2);
}

TEST(Net, HoldsABallThatASlopeRollsIntoIt) {
  const Conditions conditions = with_net({.from = {8, -5}, .to = {8, 5}, .height_m = 2},
                                         shots::over({.terrain = shots::tilted(-20)}, shots::on(Surface::green)));
  const Trajectory shot = simulate(shots::putt, conditions);
  EXPECT_NEAR(shot.outcome().rest.x, 7.97, 0.03);
  EXPECT_LT(shot.duration(), 10);
}

TEST(Net, LetsABallSinkAtItsFoot) {
  const Trajectory shot = simulate(netted_drive, with_net(range_net, shots::on(Surface::water)));
  EXPECT_EQ(shot.events().back().kind, EventKind::water);
  EXPECT_NEAR(shot.outcome().total_m, 58.5, 1.5);
}

TEST(Net, ConvergesAsTheStepShrinks) {
  const Conditions conditions = with_net({.from = {30, -2}, .to = {30, 2}, .height_m = 4});
  const auto pocket_with = [&](double share) {
    const Trajectory shot = simulate({150 * units::mph, 4, 0, 2700, 0}, conditions, {}, {.soft_step_share = share});
    return shot.at(net_events(shot).at(0).t + 0.1).pos;
  };
  const Vec3 converged = pocket_with(1.0 / 16);
  EXPECT_LT(length(pocket_with(1) - converged), 0.05);
  EXPECT_LT(length(pocket_with(0.25) - converged), 0.02);
}

TEST(Net, StopsTheBatchPathToo) {
  const std::array launches{netted_drive, shots::wedge};
  const std::vector<Outcome> outcomes = batch_outcomes(launches, with_net(range_net));
  EXPECT_NEAR(outcomes[0].total_m, 58.5, 1.5);
  EXPECT_EQ(outcomes[1], outcome_of(shots::wedge, {}));
}

class NetSweep : public testing::TestWithParam<int> {};

// Walls at any angle and goals, on level and rolling ground, in calm and in gales, with either ball.
TEST_P(NetSweep, NeverLetsABallThrough) {
  std::mt19937 random(GetParam());
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  int caught = 0;
  for (int i = 0; i < 24; ++i) {
    Conditions conditions = i % 5 == 0 ? shots::over({.terrain = {.kind = TerrainKind::waves}}) : Conditions{};
    if (i % 2 == 1) conditions.ball = shots::inflated_ball();
    conditions.soft_shell = i % 4 == 3;
    if (i % 3 == 0) conditions.wind = {between(0, limits::max_wind_mps), between(0, 360)};
    const double x = between(2, 8);
    const double skew = between(-6, 6);
    conditions.nets = {i % 7 < 3 ? Net{NetShape::goal, {x, -3.66}, {x, 3.66}, 2.44}
                                 : Net{NetShape::wall, {x - skew, -8}, {x + skew, 8}, 6}};
    const Launch launch{i < 8 ? limits::max_speed_mps : between(10, limits::max_speed_mps), between(-5, 25),
                        between(-25, 25), between(0, i % 2 == 1 ? 900 : 12'000), between(-180, 180)};
    SCOPED_TRACE(i);
    const Trajectory shot = simulate(launch, conditions);
    const bool on_roof = shot.outcome().rest.y > conditions.landscape->terrain().at(shot.outcome().rest).point.y + 1;
    EXPECT_TRUE(on_roof || !went_through(shot, conditions));
    expect_a_sound_path(shot, conditions);
    caught += net_events(shot).empty() ? 0 : 1;
  }
  EXPECT_GE(caught, 16);
}

INSTANTIATE_TEST_SUITE_P(Seeds, NetSweep, testing::Range(1, 5));

TEST(Goal, CountsABallThatGoesInAtItsMouthAndNoOther) {
  const Conditions conditions = with_net({NetShape::goal, {12, -3.66}, {12, 3.66}, 2.44});
  const Outcome in = outcome_of({40, 6, 5, 2000, 0}, conditions);
  EXPECT_TRUE(in.goal);
  EXPECT_LT(in.rest.x, 14);
  EXPECT_FALSE(outcome_of({40, 25, 0, 2000, 0}, conditions).goal);
  EXPECT_FALSE(outcome_of({40, 6, 25, 2000, 0}, conditions).goal);
  const Outcome from_behind = outcome_of({40, 6, 0, 2000, 0}, conditions, {24, 0, 180});
  EXPECT_FALSE(from_behind.goal);
  EXPECT_GT(from_behind.rest.x, 14);
}

}  // namespace
}  // namespace loftwire::physics
