#include <gtest/gtest.h>

#include "physics/contact/ground.hpp"
#include "tests/physics/terrain/terrains.hpp"

namespace loftwire::physics {
namespace {

TEST(MappedGround, TakesTheZoneThenTheTopmostAreaThenTheDefault) {
  const Polygon moat{{{0, 0}, {30, 0}, {30, 30}, {0, 30}}, {{{10, 10}, {20, 10}, {15, 20}}}};
  Conditions conditions = shots::over({.areas = {{Surface::rough, Rectangle{{50, 50}, {-50, -50}}},
                                                 {Surface::water, moat},
                                                 {Surface::sand, Circle{{30, 30}, 5}}}});
  conditions.zone = {Surface::green, {{32, 32}, 1}};
  const Ground ground(conditions);
  EXPECT_EQ(ground.under({60, 0, 0}).surface, Surface::fairway);
  EXPECT_EQ(ground.under({-10, 0, 0}).surface, Surface::rough);
  EXPECT_EQ(ground.under({5, 0, 10}).surface, Surface::water);
  EXPECT_EQ(ground.under({15, 0, 12}).surface, Surface::rough);
  EXPECT_EQ(ground.under({29, 0, 29}).surface, Surface::sand);
  EXPECT_EQ(ground.under({32, 0, 32}).surface, Surface::green);
  EXPECT_TRUE(ground.under({5, 0, 10}).turf.sinks);
}

TEST(MappedGround, RollsIntoWaterFarNarrowerThanAStep) {
  for (const Shape& ditch : {Shape{Rectangle{{3, -1}, {3.02, 1}}}, Shape{Circle{{3.01, 0}, 0.01}},
                             Shape{Polygon{{{3, -1}, {3, 1}, {3.02, 0}}}}}) {
    const Trajectory shot = simulate({9}, shots::over({.areas = {{Surface::water, ditch}}}, shots::on(Surface::green)));
    EXPECT_EQ(shot.events().back().kind, EventKind::water);
    EXPECT_EQ(shot.outcome().surface, Surface::water);
    EXPECT_NEAR(shot.outcome().rest.x, 3, 1e-3);
  }
}

TEST(MappedGround, ChangesTurfAtTheEdgeWhateverTheStep) {
  Conditions fringe = shots::on(Surface::rough);
  fringe.zone = {Surface::green, {{}, 4}};
  const Outcome putt = outcome_of({5}, fringe);
  EXPECT_EQ(putt.surface, Surface::rough);
  EXPECT_NEAR(putt.total_m, outcome_of({5}, fringe, {}, shots::rk4(0.001)).total_m, 0.005);
}

TEST(MappedGround, BouncesOnWhatItLandsOn) {
  const Conditions target = shots::over({.areas = {{Surface::green, Rectangle{{20, -50}, {400, 50}}}}});
  EXPECT_EQ(outcome_of(shots::wedge, target), outcome_of(shots::wedge, shots::on(Surface::green)));
}

}  // namespace
}  // namespace loftwire::physics
