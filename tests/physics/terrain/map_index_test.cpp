#include <algorithm>
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "tests/physics/terrain/terrains.hpp"

namespace loftwire::physics {
namespace {

/// Seeded maps. Half of their places are on whole metres, so that points fall on edges and edges on cells' borders.
class RandomMap {
 public:
  RandomMap(unsigned seed, double size_m) : random_(seed), size_m_(size_m) {}

  double between(double low, double high) { return std::uniform_real_distribution<>(low, high)(random_); }

  Point near(Point centre, double reach_m) {
    const Point point = centre + Point{between(-reach_m, reach_m), between(-reach_m, reach_m)};
    return random_() % 2 == 0 ? point : Point{std::round(point.x), std::round(point.z)};
  }

  LandscapePlan plan() {
    LandscapePlan plan;
    for (int i = 0; i < 20; ++i) {
      plan.areas.push_back({static_cast<Surface>(random_() % surface_names.size()), shape()});
      plan.cups.push_back({near({}, size_m_), between(0.06, 1)});
    }
    return plan;
  }

 private:
  Ring ring(Point centre, double reach_m) {
    Ring corners(3 + random_() % 12);
    std::ranges::generate(corners, [&] { return near(centre, reach_m); });
    return corners;
  }

  Shape shape() {
    const Point centre = near({}, size_m_);
    const double reach_m = size_m_ * between(0.02, 0.4);
    switch (random_() % 5) {
      case 0: return Circle{centre, reach_m};
      case 1: return Rectangle{centre, near(centre, reach_m)};
      case 2: return Polygon{ring(centre, reach_m), {ring(centre, reach_m), ring(centre, reach_m / 2)}};
      default: return Polygon{ring(centre, reach_m)};
    }
  }

  std::mt19937 random_;
  double size_m_;
};

void expect_as_scanned(const Landscape& landscape, Point from, Point to) {
  std::optional<Surface> surface;
  const Cup* cup = nullptr;
  double edge = 1;
  for (const Area& area : landscape.plan().areas) {
    if (contains(area.shape, from)) surface = area.surface;
    edge = std::min(edge, first_edge(area.shape, from, to));
  }
  for (const Cup& each : landscape.plan().cups) {
    if (cup == nullptr && contains(each.rim(), from)) cup = &each;
    edge = std::min(edge, first_edge(each.rim(), from, to));
  }
  ASSERT_EQ(landscape.surface_at(from), surface) << from.x << ", " << from.z;
  ASSERT_EQ(landscape.cup_at(from), cup) << from.x << ", " << from.z;
  ASSERT_EQ(landscape.first_edge(from, to), edge) << from.x << ", " << from.z;
}

TEST(MapIndex, AnswersJustAsAScanDoes) {
  for (unsigned seed = 0; seed < 18; ++seed) {
    const double size_m = std::array{20.0, 300.0, 10'000.0}.at(seed % 3);
    RandomMap map(seed, size_m);
    const Landscape landscape(map.plan());
    for (int i = 0; i < 2000; ++i) {
      const Point from =
          i % 10 == 0 ? map.near(landscape.plan().cups.at(i / 100).centre, 0.5) : map.near({}, 1.5 * size_m);
      ASSERT_NO_FATAL_FAILURE(expect_as_scanned(landscape, from, map.near(from, i % 2 == 0 ? 3 : size_m))) << seed;
    }
  }
}

TEST(Envelope, IsNowhereBelowTheGroundNorLessSteep) {
  RandomMap map(1, 0);
  std::vector<TerrainPlan> plans = terrains::all();
  plans.push_back(
      terrains::pictured(60, 60, 2, 3, [&](int /*column*/, int /*row*/) { return map.between(0, 1) > 0.99 ? 1 : 0; }));
  for (const TerrainPlan& plan : plans) {
    const Terrain terrain(plan);
    for (int i = 0; i < 5000; ++i) {
      const Point place = map.near({60, 0}, 90);
      const Terrain::Envelope envelope = terrain.envelope(Bounds::around(place, map.near(place, 2)));
      const Relief ground = terrain.at({place.x, 0, place.z});
      ASSERT_LE(ground.point.y, envelope.top + 1e-9);
      ASSERT_LE(std::hypot(ground.normal.x, ground.normal.z) / ground.normal.y, envelope.slope + 1e-9);
    }
  }
}

TEST(FlatCarry, IsThatOfAWholeFlightOverLevelGround) {
  RandomMap map(2, 0);
  for (const TerrainPlan& plan : terrains::all()) {
    Conditions uneven = shots::over({plan});
    for (int i = 0; i < 50; ++i) {
      uneven.wind = {map.between(0, 10), map.between(0, 360), 0.2, 20, i};
      const Launch launch{map.between(1, 70), map.between(-5, 50), 0, map.between(0, 9000), map.between(-30, 30)};
      const Outcome outcome = outcome_of(launch, uneven, {map.between(0, 150), map.between(-50, 50)});
      EXPECT_NEAR(outcome.flat_carry_m.value_or(outcome.carry_m), outcome_of(launch, {.wind = uneven.wind}).carry_m,
                  1e-6);
    }
  }
}

}  // namespace
}  // namespace loftwire::physics
