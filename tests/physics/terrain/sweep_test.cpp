#include <gtest/gtest.h>

#include "tests/physics/terrain/terrains.hpp"

namespace loftwire::physics {
namespace {

// Seeded shots from the whole accepted range, on each terrain.
class TerrainSweep : public testing::TestWithParam<int> {
 protected:
  double draw(double low, double high) { return std::uniform_real_distribution<>(low, high)(random_); }

  // Slow and low shots, which meet the ground most, are favoured.
  Launch any_launch() {
    const double vla_deg = random_() % 2 == 0 ? draw(-3, 6) : draw(limits::min_vla_deg, limits::max_vla_deg);
    return {limits::max_speed_mps * std::pow(draw(0, 1), 2), vla_deg, draw(-limits::max_hla_deg, limits::max_hla_deg),
            limits::max_spin_rpm * std::pow(draw(0, 1), 2), draw(-limits::max_axis_deg, limits::max_axis_deg)};
  }

  Conditions any_turf() {
    Conditions conditions = still_;
    conditions.surface = static_cast<Surface>(random_() % surface_names.size());
    conditions.stimp_ft = draw(limits::min_stimp_ft, limits::max_stimp_ft);
    return conditions;
  }

  Stance any_stance() { return {draw(0, 100), draw(-20, 20), draw(-180, 180)}; }

  const Terrain& terrain() const { return still_.landscape->terrain(); }

  void expect_to_keep_to_the_ground(const Trajectory& shot) const {
    const auto knots = shot.knots();
    for (std::size_t i = 1; i < knots.size(); ++i) {
      for (const double share : {0.2, 0.5, 0.8}) {
        const Sample ball = shot.at(std::lerp(knots[i - 1].t, knots[i].t, share));
        const double height_m = terrains::height_above(terrain(), ball.pos);
        ASSERT_GT(height_m, -0.01) << name(ball.phase) << " at " << ball.t;
        ASSERT_TRUE(ball.phase != Phase::roll || height_m < 0.01) << height_m << " at " << ball.t;
      }
    }
  }

 private:
  std::mt19937 random_{3};
  Conditions still_ = shots::over({terrains::all().at(GetParam())});
};
INSTANTIATE_TEST_SUITE_P(Terrains, TerrainSweep, testing::Range(0, static_cast<int>(terrains::all().size())));

TEST_P(TerrainSweep, EndsOnTheGroundAndNeverTunnels) {
  for (int i = 0; i < 300; ++i) {
    Conditions conditions = any_turf();
    if (i % 2 == 0) {
      conditions.wind = {draw(0, limits::max_wind_mps), draw(-180, 180), draw(0, limits::max_shear),
                         draw(0, limits::max_gust_pct), i};
    }
    const Launch launch = any_launch();
    const Trajectory shot = simulate(launch, conditions, any_stance());
    EXPECT_LT(shot.duration(), 600);
    EXPECT_LT(shot.knots().size(), 10'000);
    EXPECT_EQ(shot.knots().back().vel, Vec3{});
    EXPECT_EQ(terrains::height_above(terrain(), shot.outcome().rest), 0);
    expect_to_keep_to_the_ground(shot);
    ASSERT_FALSE(HasFailure()) << "shot " << i;
  }
}

TEST(TerrainLimits, AGaleCannotCarryABallDownASlopeForEver) {
  Conditions conditions = shots::over({shots::tilted(-50, 0)});
  conditions.wind = {limits::max_wind_mps, 180};
  conditions.drag_scale = limits::max_force_scale;
  EXPECT_LT(simulate({70, 20, 0, 9000, 0}, conditions).duration(), 600);
}

TEST(TerrainLimits, ABallThatSlidesThroughHeavyDragStillStops) {
  BallProfile ball = *default_ball();
  ball.turf = {.rolling_resistance = 0.01, .drag = 100};
  Conditions conditions = shots::over({shots::tilted(-50, 50)});
  conditions.surface = Surface::sand;
  conditions.ball = std::make_shared<BallProfile>(ball);
  EXPECT_LT(outcome_of({1, 0, 0, 0, 0}, conditions, {.aim_deg = 180}).total_m, 10);
}

TEST_P(TerrainSweep, NeverGainsEnergyInStillAir) {
  const auto energy = [](const Sample& knot) { return shots::energy(knot.pos, knot.vel, knot.spin_rpm * units::rpm); };
  for (int i = 0; i < 300; ++i) {
    const Conditions conditions = any_turf();
    const Launch launch = any_launch();
    const Trajectory shot = simulate(launch, conditions, any_stance());
    const auto knots = shot.knots();
    for (std::size_t k = 1; k < knots.size(); ++k) {
      // 10⁻⁵ J/kg lifts a ball by a micrometre.
      ASSERT_LE(energy(knots[k]) - energy(knots[k - 1]), 1e-5) << "shot " << i << ", " << name(knots[k].phase);
    }
  }
}

TEST_P(TerrainSweep, HasNoJumpInFlatCarry) {
  for (int i = 0; i < 3; ++i) {
    const Conditions conditions = any_turf();
    Launch launch{draw(10, 80), 2, draw(-20, 20), draw(0, 5000), draw(-40, 40)};
    const auto flat_carry_m = [&] {
      const Outcome outcome = outcome_of(launch, conditions);
      return outcome.flat_carry_m.value_or(outcome.carry_m);
    };
    for (double before_m = flat_carry_m(); launch.vla_deg < 60;) {
      launch.vla_deg *= 1.02;
      const double after_m = flat_carry_m();
      ASSERT_NEAR(after_m, before_m, 0.1 * before_m) << launch.speed_mps << " m/s at " << launch.vla_deg;
      before_m = after_m;
    }
  }
}

TEST_P(TerrainSweep, EndsAmongCupsAndAreas) {
  LandscapePlan plan{terrains::all().at(GetParam())};
  for (int i = 0; i < 40; ++i) {
    plan.cups.push_back({{draw(-5, 5), draw(-5, 5)}, draw(0.06, 1)});
    plan.areas.push_back({static_cast<Surface>(i % 6), Circle{{draw(-9, 9), draw(-9, 9)}, draw(0.01, 2)}});
  }
  const Conditions crowded = shots::over(plan, shots::on(Surface::green));
  for (int i = 0; i < 100; ++i) {
    const Trajectory shot = simulate({draw(0, 9), draw(-5, 50), draw(-90, 90), draw(0, 3000)}, crowded);
    ASSERT_LT(shot.duration(), 200) << "shot " << i;
    ASSERT_TRUE(std::ranges::is_sorted(shot.knots(), {}, &Sample::t)) << "shot " << i;
    ASSERT_NEAR(terrains::height_above(terrain(), shot.outcome().rest), shot.outcome().holed ? -0.1 : 0, 1e-9);
  }
}

}  // namespace
}  // namespace loftwire::physics
