#include "physics/trajectory.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

TEST(Trajectory, RunsFromTheLaunchToRest) {
  const Trajectory shot = simulate(shots::drive, {});
  EXPECT_EQ(shot.at(-1), shot.at(0));
  EXPECT_EQ(shot.at(0).pos, Vec3{});
  EXPECT_NEAR(length(shot.at(0).vel), shots::drive.speed_mps, 1e-12);
  EXPECT_NEAR(shot.at(0).spin_rpm, shots::drive.spin_rpm, 1e-9);
  EXPECT_EQ(shot.at(1e9), (Sample{shot.duration(), shot.outcome().rest, {}, 0, Phase::roll}));
}

TEST(Trajectory, HoldsAnImpactAsTwoKnots) {
  const Trajectory shot = simulate(shots::drive, {});
  std::vector<Sample> impact;
  for (const Sample& knot : shot.knots()) {
    if (knot.t == shot.outcome().hang_s) impact.push_back(knot);
  }
  ASSERT_EQ(impact.size(), 2);
  EXPECT_EQ(impact[0].pos, impact[1].pos);
  EXPECT_LT(impact[0].vel.y, 0);
  EXPECT_EQ(impact[0].phase, Phase::flight);
  EXPECT_GT(impact[1].vel.y, 0);
  EXPECT_EQ(impact[1].phase, Phase::bounce);
  EXPECT_EQ(shot.at(shot.outcome().hang_s), impact[1]);
}

TEST(Trajectory, InterpolatesWithinACentimetreOfConvergedFlight) {
  const Trajectory shot = simulate(shots::slice, {});
  const Trajectory converged = simulate(shots::slice, {}, {}, shots::rk4(0.005));
  for (int frame = 0; frame < 240 * shot.outcome().hang_s - 1; ++frame) {
    ASSERT_LT(length(shot.at(frame / 240.0).pos - converged.at(frame / 240.0).pos), 0.01);
  }
}

TEST(Trajectory, TellsItsEventsInOrder) {
  const Trajectory shot = simulate(shots::drive, {});
  std::vector<std::string_view> kinds;
  for (const Event& event : shot.events()) {
    EXPECT_LT(length(shot.at(event.t).pos - event.pos), 1e-9);
    if (kinds.empty() || kinds.back() != name(event.kind)) kinds.push_back(name(event.kind));
  }
  EXPECT_EQ(kinds, (std::vector<std::string_view>{"apex", "bounce", "roll", "rest"}));
  EXPECT_EQ(shot.events().front().pos.y, shot.outcome().apex_m);
}

TEST(Trajectory, StaysSmall) { EXPECT_LT(simulate(shots::drive, {}).knots().size_bytes(), 6000); }

}  // namespace
}  // namespace loftwire::physics
