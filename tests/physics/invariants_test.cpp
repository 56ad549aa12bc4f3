#include <algorithm>
#include <cmath>
#include <future>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

struct DrawnShot {
  Launch launch;
  Conditions conditions;
};

std::string describe(const DrawnShot& shot) {
  const auto& [launch, conditions] = shot;
  std::ostringstream text;
  text << launch.speed_mps << " m/s, VLA " << launch.vla_deg << ", " << launch.spin_rpm << " rpm, axis "
       << launch.axis_deg << ", on " << name(conditions.surface) << ", wind " << conditions.wind.speed_mps << " from "
       << conditions.wind.from_deg << ", drag " << conditions.drag_scale << ", lift " << conditions.lift_scale;
  return text.str();
}

// Seeded shots from the whole accepted range. Half the values are an end of their range, zero or nearly zero.
std::vector<DrawnShot> drawn_shots(int count) {
  std::mt19937 random(1);
  const auto draw = [&](double low, double high) {
    const double share = std::uniform_real_distribution<>()(random);
    switch (random() % 8) {
      case 0: return low;
      case 1: return high;
      case 2: return std::clamp(0.0, low, high);
      case 3: return std::clamp(std::pow(10, -20 * share), low, high);
      default: return std::lerp(low, high, share);
    }
  };
  std::vector<DrawnShot> drawn(count);
  for (auto& [launch, conditions] : drawn) {
    launch = {draw(0, limits::max_speed_mps), draw(limits::min_vla_deg, limits::max_vla_deg),
              draw(-limits::max_hla_deg, limits::max_hla_deg), draw(0, limits::max_spin_rpm),
              draw(-limits::max_axis_deg, limits::max_axis_deg)};
    conditions.air = {draw(limits::min_temperature_c, limits::max_temperature_c), 0, draw(0, 100),
                      draw(limits::min_pressure_hpa, limits::max_pressure_hpa)};
    conditions.wind = {draw(0, limits::max_wind_mps), draw(-180, 180)};
    conditions.surface = static_cast<Surface>(random() % surface_names.size());
    conditions.stimp_ft = draw(limits::min_stimp_ft, limits::max_stimp_ft);
    conditions.drag_scale = draw(0, limits::max_force_scale);
    conditions.lift_scale = draw(0, limits::max_force_scale);
  }
  return drawn;
}

bool is_finite(const Sample& knot) {
  return std::isfinite(knot.t + length(knot.pos) + length(knot.vel) + knot.spin_rpm);
}

bool is_finite(const Outcome& o) {
  return std::isfinite(o.carry_m + o.total_m + o.apex_m + o.offline_m + o.hang_s + o.land_deg + o.roll_m + o.curve_m +
                       o.land_speed_mps + length(o.rest));
}

void expect_sound(const Trajectory& shot) {
  EXPECT_TRUE(is_finite(shot.outcome()));
  EXPECT_TRUE(std::ranges::all_of(shot.knots(), [](const Sample& knot) { return is_finite(knot); }));
  EXPECT_TRUE(std::ranges::is_sorted(shot.knots(), {}, &Sample::t));
  EXPECT_TRUE(std::ranges::is_sorted(shot.events(), {}, &Event::t));
  EXPECT_EQ(shot.knots().front().pos, Vec3{});
  EXPECT_EQ(shot.knots().back(), (Sample{shot.events().back().t, shot.outcome().rest, {}, 0, Phase::roll}));
  EXPECT_GE(shot.outcome().land_deg, 0);
  EXPECT_LT(shot.duration(), 600);
  for (int i = 0; i <= 50; ++i) {
    const double height_m = shot.at(shot.duration() * i / 50).pos.y;
    EXPECT_GE(height_m, -1e-9);
    EXPECT_LE(height_m, shot.outcome().apex_m + 1e-9);
  }
}

TEST(Invariants, EveryAcceptedShotEndsWithFiniteNumbers) {
  for (const DrawnShot& drawn : drawn_shots(4000)) {
    expect_sound(simulate(drawn.launch, drawn.conditions));
    ASSERT_FALSE(HasFailure()) << describe(drawn);
  }
}

TEST(Invariants, TheHardestShotsEndAtEveryStep) {
  const std::vector<Conditions> hardest{{},
                                        {.drag_scale = 0, .lift_scale = 3},
                                        {.wind = {45, 0}, .surface = Surface::green, .stimp_ft = 18},
                                        {.wind = {45, 180}, .surface = Surface::green, .drag_scale = 3}};
  for (const Conditions& conditions : hardest) {
    for (const double speed_mps : {0.0, 1e-300, 1e-6, limits::max_speed_mps}) {
      for (const double vla_deg : {-30, 0, 90}) {
        for (const double axis_deg : {0, 180}) {
          const Launch launch{speed_mps, vla_deg, 0, limits::max_spin_rpm, axis_deg};
          SCOPED_TRACE(describe({launch, conditions}));
          for (const double step_s : shots::steps_s) expect_sound(simulate(launch, conditions, {}, shots::rk4(step_s)));
        }
      }
    }
  }
}

TEST(Invariants, LeftMirrorsRightExactly) {
  for (DrawnShot drawn : drawn_shots(1000)) {
    Outcome expected = outcome_of(drawn.launch, drawn.conditions);
    for (double* rightwards : {&drawn.launch.hla_deg, &drawn.launch.axis_deg, &drawn.conditions.wind.from_deg,
                               &expected.offline_m, &expected.curve_m, &expected.rest.z}) {
      *rightwards = -*rightwards;
    }
    ASSERT_EQ(outcome_of(drawn.launch, drawn.conditions), expected) << describe(drawn);
  }
}

// The largest gain of energy from one knot to the next, as a share of the energy at launch or, for a ball that is
// barely struck, of 1 mJ/kg.
double largest_gain(const Trajectory& shot) {
  const auto energy = [](const Sample& knot) { return shots::energy(knot.pos, knot.vel, knot.spin_rpm * units::rpm); };
  const auto knots = shot.knots();
  double gain = 0;
  for (std::size_t i = 1; i < knots.size(); ++i) gain = std::max(gain, energy(knots[i]) - energy(knots[i - 1]));
  return gain / std::max(energy(knots.front()), 1e-3);
}

TEST(Invariants, EnergyNeverRisesInStillAir) {
  for (DrawnShot drawn : drawn_shots(2000)) {
    drawn.conditions.wind = {};
    drawn.conditions.drag_scale = 1;
    drawn.conditions.lift_scale = 1;
    for (const double step_s : {Integrator{}.step_s, 0.25, 0.05}) {
      ASSERT_LE(largest_gain(simulate(drawn.launch, drawn.conditions, {}, shots::rk4(step_s))), 1e-12)
          << describe(drawn);
    }
  }
}

TEST(Invariants, TheBitsDependNeitherOnRecordingNorOnTheThread) {
  const std::vector<DrawnShot> drawn = drawn_shots(500);
  auto unrecorded = std::async(std::launch::async, [&] {
    std::vector<Outcome> outcomes;
    outcomes.reserve(drawn.size());
    for (const auto& [launch, conditions] : drawn) outcomes.push_back(outcome_of(launch, conditions));
    return outcomes;
  });
  std::vector<Outcome> recorded;
  recorded.reserve(drawn.size());
  for (const auto& [launch, conditions] : drawn) recorded.push_back(simulate(launch, conditions).outcome());
  EXPECT_EQ(recorded, unrecorded.get());
}

}  // namespace
}  // namespace loftwire::physics
