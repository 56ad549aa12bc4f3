#include "physics/net/cloth.hpp"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

constexpr Panel range_panel{{60, 0, -20}, {0, 0, 40}, {0, 15, 0}};
constexpr Panel small_panel{{30, 0, -2}, {0, 0, 4}, {0, 4, 0}};
constexpr Panel roof_panel{{20, 2.44, -3.66}, {0, 0, 7.32}, {2, 0, 0}};

Cloth hung_in(const Panel& panel, double wind_mps) { return {panel, {{wind_mps, 0, 0}, 1.2}, panel.at(0.4, 0.6), 0}; }

double furthest_between(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
  double furthest_m = 0;
  for (std::size_t i = 0; i < a.size(); ++i) furthest_m = std::max(furthest_m, length(a[i] - b[i]));
  return furthest_m;
}

double bulge_of(const Cloth& cloth, const Panel& panel) {
  const auto depth = [&](Vec3 point) { return dot(point - panel.origin, panel.normal()); };
  return depth(std::ranges::max(cloth.body().pos, {}, [&](Vec3 point) { return std::abs(depth(point)); }));
}

// Gives the place where the grid is finest a speed straight through the net.
void poke(Cloth& cloth, const Panel& panel, double speed_mps) {
  const Cloth::Spot spot = cloth.nearest(panel.at(0.4, 0.6), 0.5).value();
  Pad pad = spot.pad;
  pad.vel = speed_mps * panel.normal();
  cloth.follow(spot, pad);
}

TEST(SpringBody, HangsAndSwingsAsHookesLawSays) {
  constexpr double kg = 2;
  constexpr double stiffness = 500;
  SpringBody body{.pos = {{}, {0, -1, 0}}, .vel = {{}, {}}, .per_kg = {0, 1 / kg}, .ties = {{0, 1, 1, stiffness}}};
  const double sag_m = kg * shots::g / stiffness;
  body.settle();
  EXPECT_NEAR(body.pos[1].y, -1 - sag_m, 1e-4);

  body.pos[1].y = -1 - 1.5 * sag_m;
  constexpr double h = 1e-4;
  for (int step = 0; step < 3000; ++step) {
    body.accelerate(h);
    body.move(h);
  }
  EXPECT_NEAR(body.pos[1].y, -1 - sag_m - sag_m / 2 * std::cos(std::sqrt(stiffness / kg) * 0.3), sag_m / 1000);
  EXPECT_EQ(body.pos[0], Vec3{});
}

TEST(Cloth, IsPinnedAllRoundAndHasNoDiagonals) {
  const Cloth cloth(small_panel);
  EXPECT_TRUE(std::ranges::all_of(cloth.body().per_kg, [](double per_kg) { return per_kg == 0; }));

  const Cloth soft = hung_in(small_panel, 0);
  const SpringBody& body = soft.body();
  for (std::size_t i = 0; i < body.pos.size(); ++i) {
    const auto [u, v] = small_panel.shares_of(body.pos[i]);
    EXPECT_EQ(body.per_kg[i] == 0, std::min({u, v, 1 - u, 1 - v}) < 1e-9);
  }
  ASSERT_FALSE(body.struts.empty());
  for (const auto* springs : {&body.ties, &body.struts}) {
    for (const Spring& spring : *springs) {
      const Vec3 along = direction(body.pos[spring.to] - body.pos[spring.from]);
      EXPECT_GT(std::max(std::abs(along.y), std::abs(along.z)), 0.999);
    }
  }
}

TEST(Cloth, HangsAtRestInAnyWind) {
  for (const Panel& panel : {range_panel, small_panel, roof_panel}) {
    for (const double wind_mps : {0.0, 6.0, limits::max_wind_mps}) {
      Cloth cloth = hung_in(panel, wind_mps);
      const std::vector<Vec3> hanging = cloth.body().pos;
      cloth.wait_until(0.6, 1);
      EXPECT_LT(furthest_between(hanging, cloth.body().pos), 0.002) << wind_mps << " m/s";
    }
  }
}

TEST(Cloth, BelliesDownwindAndSagsUnderItsWeight) {
  const double light_m = bulge_of(hung_in(range_panel, 4), range_panel);
  const double strong_m = bulge_of(hung_in(range_panel, 12), range_panel);
  EXPECT_GT(light_m * range_panel.normal().x, 0.2);
  EXPECT_GT(strong_m / light_m, 1.5);
  EXPECT_NEAR(belly_of(range_panel, {{12, 0, 0}, 1.2}) / strong_m, 1, 0.15);
  EXPECT_LT(bulge_of(hung_in(roof_panel, 0), roof_panel) * roof_panel.normal().y, -0.03);
}

TEST(Cloth, NeverGainsEnergy) {
  for (const double speed_mps : {2.0, 30.0, limits::max_speed_mps}) {
    Cloth cloth = hung_in(small_panel, 0);
    const double hanging_j = cloth.body().energy();
    poke(cloth, small_panel, speed_mps);
    const double poked_j = cloth.body().energy() - hanging_j;
    double last_j = poked_j;
    for (int frame = 1; frame <= 70; ++frame) {
      cloth.wait_until(0.02 * frame, 1);
      const double now_j = cloth.body().energy() - hanging_j;
      ASSERT_LE(now_j, last_j + 1e-9) << speed_mps << " m/s, frame " << frame;
      last_j = now_j;
    }
    EXPECT_LT(last_j, poked_j / 10);
  }
}

TEST(Cloth, ConvergesAsTheStepShrinks) {
  const auto shape_with = [](double step_share) {
    Cloth cloth = hung_in(small_panel, 0);
    poke(cloth, small_panel, 20);
    cloth.wait_until(0.15, step_share);
    return cloth.body().pos;
  };
  const std::vector<Vec3> converged = shape_with(1.0 / 64);
  const double coarse_m = furthest_between(shape_with(1), converged);
  EXPECT_LT(coarse_m, 0.02);  // beside cells of 0.33 m
  EXPECT_LT(furthest_between(shape_with(1.0 / 8), converged), coarse_m / 4);
}

TEST(Cloth, IsDrawnBackToHowItHung) {
  Cloth cloth = hung_in(small_panel, 5);
  const std::vector<Vec3> hanging = cloth.body().pos;
  poke(cloth, small_panel, 60);
  cloth.wait_until(5, 1);
  EXPECT_FALSE(cloth.moves_at(5));
  EXPECT_LT(furthest_between(hanging, cloth.body().pos), 1e-6);
}

}  // namespace
}  // namespace loftwire::physics
