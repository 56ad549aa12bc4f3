#include <cmath>
#include <numbers>
#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>

#include "bindings/c/loftwire.h"
#include "physics/simulate.hpp"

namespace loftwire::c_api {
namespace {

using testing::HasSubstr;
using World = std::unique_ptr<lw_world, void (*)(lw_world*)>;
using Path = std::unique_ptr<lw_path, void (*)(lw_path*)>;

constexpr lw_launch drive{sizeof(lw_launch), 67, 12, 1, 2700, -4};

World world_of(decltype(lw_world_def::height) height, decltype(lw_world_def::surface) surface = nullptr,
               const std::vector<double>& cups = {}) {
  lw_world_def def = lw_default_world_def();
  def.height = height;
  def.surface = surface;
  def.cups = cups.data();
  def.cup_count = static_cast<std::uint32_t>(cups.size() / 2);
  lw_world* world = nullptr;
  EXPECT_EQ(lw_world_create(&def, &world), LW_OK) << lw_last_error();
  return {world, lw_world_destroy};
}

lw_outcome played(const lw_launch& launch, const lw_world* world = nullptr, const lw_conditions* conditions = nullptr) {
  lw_outcome outcome = lw_default_outcome();
  EXPECT_EQ(lw_simulate(&launch, conditions, world, &outcome), LW_OK) << lw_last_error();
  return outcome;
}

Path path_from(const lw_ball& ball, const lw_world* world = nullptr) {
  lw_path* path = nullptr;
  EXPECT_EQ(lw_path_create_from(&ball, nullptr, world, &path), LW_OK) << lw_last_error();
  return {path, lw_path_destroy};
}

lw_ball ball_at(const Path& path, double time_s) {
  lw_ball ball = lw_default_ball();
  EXPECT_EQ(lw_path_sample(path.get(), time_s, &ball), LW_OK);
  return ball;
}

double rolling_hills(void* /*context*/, double x, double z) {
  return 40 + 1.5 * std::cos(x * 2 * std::numbers::pi / 50) * std::cos(z * 2 * std::numbers::pi / 50);
}

TEST(CApi, GivesTheBitsOfThePhysicsInEveryCondition) {
  EXPECT_EQ(played(drive).total_m, physics::outcome_of({67, 12, 1, 2700, -4}, {}).total_m);
  const lw_conditions defaults = lw_default_conditions();
  EXPECT_EQ(played(drive, nullptr, &defaults).total_m, played(drive).total_m);
  const lw_conditions all{
      sizeof all, LW_SURFACE_GREEN, LW_FIRMNESS_FIRM, 7, 10, 900, 20, 910, 5, 40, 0.2, 15, 12, 1.1, 0.9, 30, -20, 25};
  const physics::Outcome expected = physics::outcome_of({67, 12, 1, 2700, -4},
                                                        {.air = {10, 900, 20, 910},
                                                         .wind = {5, 40, 0.2, 15, 7},
                                                         .surface = physics::Surface::green,
                                                         .stimp_ft = 12,
                                                         .drag_scale = 1.1,
                                                         .lift_scale = 0.9,
                                                         .firmness = physics::Firmness::firm},
                                                        {30, -20, 25});
  const lw_outcome outcome = played(drive, nullptr, &all);
  EXPECT_EQ(std::tuple(outcome.rest.x, outcome.rest.z, outcome.offline_m),
            std::tuple(expected.rest.x, expected.rest.z, expected.offline_m));
}

TEST(CApi, NamesWhatItRefuses) {
  std::array launches{drive, drive};
  std::array outcomes{lw_default_outcome(), lw_default_outcome()};
  launches[1].spin_rpm = std::nan("");
  EXPECT_EQ(lw_simulate_batch(launches.data(), 2, nullptr, nullptr, outcomes.data()), LW_INVALID);
  EXPECT_THAT(lw_last_error(), HasSubstr("launch 1: spin_rpm takes 0 to 20000"));
  EXPECT_EQ(outcomes[0].carry_m, 0);
  const lw_conditions zeros{};
  EXPECT_EQ(lw_simulate(&drive, &zeros, nullptr, outcomes.data()), LW_INVALID);
  EXPECT_THAT(lw_last_error(), HasSubstr("lw_default_"));
  EXPECT_EQ(lw_simulate(nullptr, nullptr, nullptr, outcomes.data()), LW_INVALID);
  EXPECT_EQ(lw_simulate(&drive, nullptr, nullptr, nullptr), LW_INVALID);
  EXPECT_EQ(lw_path_outcome(nullptr, outcomes.data()), LW_INVALID);
  EXPECT_EQ(lw_simulate_batch(nullptr, 0, nullptr, nullptr, nullptr), LW_OK);
  std::thread([] { EXPECT_STREQ(lw_last_error(), ""); }).join();
}

// Programs are compiled against these, so no member may ever move.
TEST(CApi, ItsStructsHaveTheLayoutOfTheFirstRelease) {
  EXPECT_THAT((std::array{offsetof(lw_launch, axis_deg), offsetof(lw_conditions, aim_deg), offsetof(lw_outcome, rest),
                          offsetof(lw_ball, spin_rpm), offsetof(lw_event, position), offsetof(lw_world_def, cups)}),
              testing::ElementsAre(40, 120, 80, 64, 32, 40));
}

TEST(CApi, ACallerWithLargerStructsWorksUnlessItSetsTheirNewMembers) {
  struct LaterLaunch {
    lw_launch known;
    double added;
  };
  struct LaterOutcome {
    lw_outcome known;
    double added;
  };
  std::array<LaterLaunch, 2> launches{{{drive, 0}, {drive, 0}}};
  std::array<LaterOutcome, 2> outcomes{{{{.size = sizeof(LaterOutcome)}, 9}, {{}, 9}}};
  launches[0].known.size = sizeof(LaterLaunch);
  ASSERT_EQ(lw_simulate_batch(&launches[0].known, 2, nullptr, nullptr, &outcomes[0].known), LW_OK);
  EXPECT_EQ(outcomes[1].known.total_m, played(drive).total_m);
  EXPECT_EQ(outcomes[1].added, 0);
  launches[1].added = 1;
  EXPECT_EQ(lw_simulate_batch(&launches[0].known, 2, nullptr, nullptr, &outcomes[0].known), LW_UNSUPPORTED);
}

TEST(CApi, AWorldOfCallbacksPlaysLikeTheSameGroundBuiltIn) {
  const World world = world_of(rolling_hills, [](void* /*context*/, double x, double /*z*/) -> std::int32_t {
    return x > 225 ? LW_SURFACE_ROUGH : -1;
  });
  const physics::Conditions same{
      .landscape =
          physics::landscape_of({.terrain = {.kind = physics::TerrainKind::waves},
                                 .areas = {{physics::Surface::rough, physics::Rectangle{{225, -500}, {900, 500}}}}})};
  for (int speed_mps = 20; speed_mps < 80; speed_mps += 3) {
    const lw_outcome outcome = played({sizeof(lw_launch), 1.0 * speed_mps, 12, 1, 2700, -4}, world.get());
    const physics::Outcome expected = physics::outcome_of({1.0 * speed_mps, 12, 1, 2700, -4}, same);
    EXPECT_NEAR(outcome.carry_m, expected.carry_m, 0.001) << speed_mps;
    EXPECT_NEAR(outcome.total_m, expected.total_m, 0.1) << speed_mps;
    EXPECT_EQ(outcome.rest.y, rolling_hills(nullptr, outcome.rest.x, outcome.rest.z));
  }
}

TEST(CApi, APuttDropsIntoAWorldsCup) {
  const World world = world_of([](void* /*context*/, double /*x*/, double /*z*/) { return -3.0; }, nullptr, {2, 0});
  lw_conditions green = lw_default_conditions();
  green.surface = LW_SURFACE_GREEN;
  EXPECT_EQ(played({sizeof(lw_launch), 2.2, 1}, world.get(), &green).holed, 1);
}

TEST(CApi, ABallGoesOnFromAnyMomentOfItsPathToTheSamePlace) {
  const World world = world_of(rolling_hills);
  lw_path* made = nullptr;
  ASSERT_EQ(lw_path_create(&drive, nullptr, world.get(), &made), LW_OK);
  const Path whole(made, lw_path_destroy);
  const double duration_s = lw_path_duration(made);
  for (const double share : {0.0, 0.1, 0.3, 0.5, 0.9, 1.0}) {
    const lw_vec3 rest = ball_at(path_from(ball_at(whole, share * duration_s), world.get()), 1e9).position;
    EXPECT_NEAR(rest.x, ball_at(whole, duration_s).position.x, 0.1) << share;
  }
  lw_event last = lw_default_event();
  EXPECT_EQ(lw_path_event(made, lw_path_event_count(made), &last), LW_INVALID);
  ASSERT_EQ(lw_path_event(made, lw_path_event_count(made) - 1, &last), LW_OK);
  EXPECT_EQ(last.kind, LW_EVENT_REST);
}

TEST(CApi, ADroppedBallFallsAndABuriedOneIsLifted) {
  EXPECT_NEAR(ball_at(path_from({.size = sizeof(lw_ball), .position = {5, 2, 0}}), 0.3).position.y, 2 - 9.81 / 2 * 0.09,
              0.005);
  EXPECT_EQ(ball_at(path_from({.size = sizeof(lw_ball), .position = {5, -2, 0}}), 0).position.y, 0);
}

TEST(CApi, AShotThatIsTakenUpAgainKeepsItsWind) {
  const World world = world_of([](void* /*context*/, double x, double /*z*/) { return -0.2 * x; });
  lw_conditions gusty = lw_default_conditions();
  gusty.wind_mps = 10;
  gusty.wind_shear = 0.3;
  gusty.gust_pct = 30;
  lw_path* made = nullptr;
  ASSERT_EQ(lw_path_create(&drive, &gusty, world.get(), &made), LW_OK);
  const lw_ball ball = ball_at({made, lw_path_destroy}, 1);
  ASSERT_EQ(lw_path_create_from(&ball, &gusty, world.get(), &made), LW_OK);
  const Path rest(made, lw_path_destroy);
  lw_outcome outcome = lw_default_outcome();
  ASSERT_EQ(lw_path_outcome(made, &outcome), LW_OK);
  EXPECT_NEAR(outcome.carry_m, played(drive, world.get(), &gusty).carry_m, 0.1);
}

TEST(CApi, APathThatStartsLateIsItsStartAtEveryEarlierTime) {
  lw_ball start = lw_default_ball();
  start.time_s = 3;
  start.position = {120, 20, 4};
  start.velocity = {25, 1, 0};
  const Path path = path_from(start);
  for (const double time_s : {-1.0, 0.0, 1.5, 3.0}) {
    const lw_ball ball = ball_at(path, time_s);
    EXPECT_EQ(ball.time_s, start.time_s) << time_s;
    EXPECT_NEAR(ball.position.x, start.position.x, 1e-9) << time_s;
    EXPECT_NEAR(ball.position.y, start.position.y, 1e-9) << time_s;
  }
}

TEST(CApi, ABallMeetsRidgesWallsDropsAndCreases) {
  lw_conditions green = lw_default_conditions();
  green.surface = LW_SURFACE_GREEN;
  const World ridge =
      world_of([](void* /*context*/, double x, double /*z*/) { return std::abs(x - 100) < 1 ? 60.0 : 0.0; });
  const World wall = world_of([](void* /*context*/, double x, double /*z*/) { return x > 2 ? 5.0 : 0.0; });
  const World drop = world_of([](void* /*context*/, double x, double /*z*/) { return x > 2 ? -5.0 : 0.0; });
  const World funnel =
      world_of([](void* /*context*/, double x, double z) { return 0.3 * (std::abs(x - 3) + std::abs(z - 1)); });
  const auto putt_in = [&](const World& world) {
    constexpr lw_launch putt{sizeof(lw_launch), 3.5, 1};
    lw_path* path = nullptr;
    EXPECT_EQ(lw_path_create(&putt, &green, world.get(), &path), LW_OK) << lw_last_error();
    return Path(path, lw_path_destroy);
  };
  for (int placing = 0; placing < 20; ++placing) {
    SCOPED_TRACE(placing);
    green.start_x_m = 0.047 * placing;
    EXPECT_LT(played(drive, ridge.get(), &green).carry_m, 102);
    EXPECT_EQ(ball_at(putt_in(wall), 1e9).position.y, 0);
    EXPECT_LT(lw_path_duration(putt_in(funnel).get()), 30);
    const Path falling = putt_in(drop);
    EXPECT_GT(ball_at(falling, 1.1).position.y, -4.5);  // It takes a second to fall 5 m.
    EXPECT_EQ(ball_at(falling, 1e9).position.y, -5);
  }
}

TEST(CApi, AShotEndsWhateverItsCallbacksDo) {
  const World cliff = world_of([](void* /*context*/, double x, double /*z*/) { return x > 100 ? 300.0 : 0.0; });
  EXPECT_NEAR(played(drive, cliff.get()).carry_m, 100, 1);
  lw_outcome outcome = lw_default_outcome();
  const auto result_in = [&](const World& world) { return lw_simulate(&drive, nullptr, world.get(), &outcome); };
  EXPECT_EQ(result_in(world_of([](void* /*context*/, double x, double /*z*/) { return std::sqrt(100 - x); })),
            LW_WORLD_FAILED);
  EXPECT_THAT(lw_last_error(), HasSubstr("height callback"));
  EXPECT_EQ(result_in(world_of(nullptr, [](void* /*context*/, double /*x*/, double /*z*/) { return 99; })),
            LW_WORLD_FAILED);
  EXPECT_EQ(result_in(world_of(
                [](void* /*context*/, double /*x*/, double /*z*/) -> double { throw std::runtime_error("lost"); })),
            LW_WORLD_FAILED);
}

}  // namespace

}  // namespace loftwire::c_api
