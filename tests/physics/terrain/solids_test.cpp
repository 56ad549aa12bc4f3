#include <algorithm>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "physics/batch/batch.hpp"
#include "physics/simulate.hpp"
#include "physics/terrain/solid_index.hpp"
#include "physics/units.hpp"

namespace loftwire::physics {
namespace {

constexpr Launch drive_at_trees{70, 11, 0, 2600, 0};
const Ring barn{{40, -10}, {52, -10}, {52, 4}, {46, 4}, {46, 12}, {40, 12}};

Conditions among(LandscapePlan plan) { return {.landscape = landscape_of(std::move(plan))}; }

bool has_event(const Trajectory& flight, EventKind kind) {
  return std::ranges::find(flight.events(), kind, &Event::kind) != flight.events().end();
}

bool hits_something(const Trajectory& flight) {
  return std::ranges::any_of(flight.events(), [](const Event& event) { return is_impact(event.kind); });
}

class SeededDraws {
 public:
  double operator()(double low, double high) { return std::uniform_real_distribution<>(low, high)(random_); }

  // A third are putts and topped shots, which meet things on the ground.
  Launch launch() {
    const bool low = (*this)(0, 3) < 1;
    return {(*this)(2, limits::max_speed_mps), low ? (*this)(-5, 2) : (*this)(0, 45), (*this)(-25, 25),
            (*this)(0, 9000), (*this)(-30, 30)};
  }

  LandscapePlan copse(TerrainKind ground, int trees) {
    LandscapePlan plan{.terrain = {.kind = ground}, .buildings = {{barn, 7}}};
    for (int i = 0; i < trees; ++i) {
      plan.trees.push_back(
          {{(*this)(4, 38), (*this)(-15, 15)}, static_cast<TreeKind>(i % 6), (*this)(4, 30), (*this)(2, 8)});
    }
    return plan;
  }

 private:
  std::mt19937 random_{1};
};

// Looks at the ball at least every 10 cm, and along the straight way between two looks.
void expect_to_stay_outside(const Trajectory& flight, const Landscape& landscape) {
  const Vec3 to_centre{0, default_ball()->radius_m, 0};
  const double top = roof_y(landscape.plan().buildings[0], landscape.terrain());
  Vec3 last = flight.at(0).pos + to_centre;
  for (double t = 0; t < flight.duration();) {
    const Sample ball = flight.at(t);
    const Vec3 centre = ball.pos + to_centre;
    const Point place{centre.x, centre.z};
    ASSERT_FALSE(centre.y < top && contains(barn, place)) << "in the barn at " << t;
    landscape.solids()->each_in(Box::around(last, centre), [&](const Solid& solid) {
      if (solid.form != Solid::Form::bar || centre.y > solid.b.y) return;
      ASSERT_FALSE(solid.encloses(centre) || solid.encloses(0.5 * (last + centre))) << "in a trunk at " << t;
    });
    last = centre;
    t += 0.1 / std::max(length(ball.vel), 5.0);
    if (ball.pos.x > 70) t += 0.5;
    if (ball.pos.x > 70) last = flight.at(t).pos + to_centre;
  }
}

TEST(Solids, LetNoBallThroughATrunkOrAWallAtAnySpeed) {
  SeededDraws draw;
  int struck = 0;
  for (const TerrainKind ground : {TerrainKind::flat, TerrainKind::plane, TerrainKind::waves}) {
    Conditions conditions = among(draw.copse(ground, 60));
    for (int i = 0; i < 150; ++i) {
      conditions.wind = {i % 5 == 0 ? draw(0, limits::max_wind_mps) : 0, draw(-180, 180)};
      const Trajectory flight = simulate(draw.launch(), conditions);
      struck += has_event(flight, EventKind::trunk) || has_event(flight, EventKind::building) ? 1 : 0;
      expect_to_stay_outside(flight, *conditions.landscape);
    }
  }
  EXPECT_GT(struck, 250);
}

TEST(Solids, StopEvenTheFastestBallAtTheThinnestTrunk) {
  const Conditions conditions = among({.trees = {{{3, 0}, TreeKind::birch, 0.8, 0.5}}});
  for (int speed_mps = 5; speed_mps <= limits::max_speed_mps; speed_mps += 5) {
    const Trajectory flight = simulate({1.0 * speed_mps, 1, 0, 0, 0}, conditions);
    EXPECT_TRUE(has_event(flight, EventKind::trunk)) << speed_mps;
    EXPECT_LT(flight.outcome().rest.x, 3) << speed_mps;
  }
}

// For each unit of mass.
double energy_of(const Sample& ball) {
  const double rim_mps = ball.spin_rpm * units::rpm * default_ball()->radius_m;
  return dot(ball.vel, ball.vel) / 2 + rim_mps * rim_mps / 5 - gravity.y * ball.pos.y;
}

TEST(Solids, NeverGiveABallEnergy) {
  SeededDraws draw;
  int impacts = 0;
  for (const TerrainKind ground : {TerrainKind::flat, TerrainKind::waves}) {
    const Conditions conditions = among(draw.copse(ground, 60));
    for (int i = 0; i < 300; ++i) {
      const Trajectory flight = simulate(draw.launch(), conditions);
      for (const Event& event : flight.events()) {
        if (!is_impact(event.kind)) continue;
        ++impacts;
        const Sample& arriving = *std::ranges::find(flight.knots(), event.t, &Sample::t);
        ASSERT_LE(energy_of(flight.at(event.t)), energy_of(arriving)) << name(event.kind) << " in shot " << i;
        ASSERT_LE(energy_of(arriving), energy_of(flight.at(0)));
      }
    }
  }
  EXPECT_GT(impacts, 1000);
}

TEST(Solids, LeaveAShotThatMeetsNothingTheSameToTheBit) {
  SeededDraws draw;
  int clear = 0;
  for (const TerrainKind ground : {TerrainKind::flat, TerrainKind::waves}) {
    const Conditions wooded = among(draw.copse(ground, 8));
    const Conditions bare = among({.terrain = {.kind = ground}});
    for (int i = 0; i < 300; ++i) {
      const Launch launch = draw.launch();
      const Trajectory flight = simulate(launch, wooded);
      ASSERT_EQ(outcome_of(launch, wooded), flight.outcome());
      if (hits_something(flight)) continue;
      ++clear;
      const Trajectory free = simulate(launch, bare);
      ASSERT_EQ(flight.outcome(), free.outcome());
      ASSERT_TRUE(std::ranges::equal(flight.knots(), free.knots()));
    }
  }
  EXPECT_GT(clear, 100);
}

// The crown's middle is where the ball passes, and the trunk is to one side.
double mean_carry_through(double crown_m) {
  const Sample ball = simulate(drive_at_trees, {}).at(1);
  const double height_m = ball.pos.y / 0.7;
  Conditions conditions = among({.trees = {{{ball.pos.x, 0.2}, TreeKind::broadleaf, height_m, crown_m}}});
  double sum = 0;
  for (conditions.wind.seed = 0; conditions.wind.seed < 200; ++conditions.wind.seed)
    sum += outcome_of(drive_at_trees, conditions).carry_m;
  return sum / 200;
}

TEST(Crowns, CostMoreTheLongerThePathThroughThem) {
  const double free_m = outcome_of(drive_at_trees, {}).carry_m;
  EXPECT_LT(mean_carry_through(1), 0.97 * free_m);
  EXPECT_LT(mean_carry_through(4), 0.85 * mean_carry_through(1));
  EXPECT_LT(mean_carry_through(14), 0.85 * mean_carry_through(4));
}

TEST(Crowns, ReplayExactlyAndNeverKeepTheBall) {
  SeededDraws draw;
  LandscapePlan plan = draw.copse(TerrainKind::flat, 100);
  plan.buildings.clear();
  const Conditions conditions = among(plan);
  for (int i = 0; i < 200; ++i) {
    const Launch launch = draw.launch();
    const Outcome outcome = outcome_of(launch, conditions);
    ASSERT_EQ(outcome.rest.y, 0);
    ASSERT_EQ(outcome, outcome_of(launch, among(plan)));
  }
}

TEST(Buildings, HoldABallThatDiesOnTheRoofAndLetOutOneThatStartsInside) {
  const Conditions conditions = among({.buildings = {{{{20, -60}, {140, -60}, {140, 60}, {20, 60}}, 4}}});
  const Trajectory lob = simulate({28, 45, 0, 6000, 0}, conditions);
  EXPECT_TRUE(has_event(lob, EventKind::building));
  EXPECT_NEAR(lob.outcome().rest.y, 4, 0.01);
  EXPECT_EQ(lob.knots().back().vel, Vec3{});
  EXPECT_EQ(outcome_of(drive_at_trees, conditions, {30, 0}), outcome_of(drive_at_trees, {}, {30, 0}));
}

TEST(Flagsticks, StopAChipThatWouldRunOverTheCupButAreOutForAPutt) {
  LandscapePlan plan{.areas = {{Surface::green, Circle{{6, 0}, 4}}}, .cups = {{{6, 0}}}, .flagsticks = true};
  const Launch firm{6.5, 0, 0, 0, 0};
  const Trajectory chip = simulate(firm, among(plan));
  EXPECT_TRUE(has_event(chip, EventKind::flagstick));
  EXPECT_TRUE(chip.outcome().holed);
  EXPECT_FALSE(has_event(simulate(firm, among(plan), {3, 0}), EventKind::flagstick));
  EXPECT_TRUE(has_event(simulate({30, 10, 0, 0, 0}, among(plan)), EventKind::flagstick));
  plan.flagsticks = false;
  EXPECT_FALSE(outcome_of(firm, among(plan)).holed);
}

TEST(Cups, AreTurfWithNoFlagstickOutsideTheirPinSets) {
  Conditions conditions = among({.cups = {{.centre = {1, 0}, .pin_sets = 0b0010}}, .flagsticks = true});
  conditions.surface = Surface::green;
  EXPECT_GT(outcome_of({2.2, 0, 0, 0, 0}, conditions).rest.x, 1.2);
  conditions.pin_set = 1;
  EXPECT_TRUE(outcome_of({2.2, 0, 0, 0, 0}, conditions).holed);
}

TEST(Posts, ReboundABallUnlessTheyAreNotSolid) {
  Conditions conditions{.nets = {{NetShape::goal, {10, 0}, {10, 7}, 2.4}}};
  const Trajectory flight = simulate({25, 8, 0, 0, 0}, conditions);
  EXPECT_TRUE(has_event(flight, EventKind::post));
  EXPECT_LT(flight.outcome().rest.x, 10);
  conditions.solid_posts = false;
  EXPECT_FALSE(has_event(simulate({25, 8, 0, 0, 0}, conditions), EventKind::post));
}

TEST(Solids, AreSeenByTheBatchPath) {
  SeededDraws draw;
  const Conditions conditions = among(draw.copse(TerrainKind::flat, 20));
  std::vector<Launch> launches(200);
  for (Launch& launch : launches) launch = {draw(20, 70), draw(8, 35), draw(-25, 25), draw(2000, 7000), 0};
  std::vector<Outcome> outcomes(launches.size());
  batch_outcomes(launches, conditions, {}, outcomes);
  int alike = 0;
  for (std::size_t i = 0; i < launches.size(); ++i)
    alike += length(outcomes[i].rest - outcome_of(launches[i], conditions).rest) < 0.5 ? 1 : 0;
  EXPECT_GE(alike, 196);  // The slightest difference changes a bounce off a trunk.
}

}  // namespace
}  // namespace loftwire::physics
