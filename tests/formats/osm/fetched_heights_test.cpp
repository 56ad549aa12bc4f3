#include <functional>
#include <numbers>

#include <png.h>

#include "golf/course/pins.hpp"
#include "tests/formats/osm/sketch.hpp"

namespace loftwire::formats {
namespace {

using physics::Point;

// These are about the sketch's origin, at 10° east and 45° north.
constexpr double mercator_radius_m = 6'378'137;
const Point mercator_origin{mercator_radius_m * 10 * physics::units::degree, mercator_radius_m* std::asinh(1.0)};
const double mercator_scale = std::sqrt(2.0);

/// A height for a place so far east and north of the origin.
using Hills = std::function<double(Point)>;

TerrainTile tile_of(int column, int row, const Hills& hills) {
  constexpr int side = 256;
  constexpr double half_world_m = std::numbers::pi * mercator_radius_m;
  constexpr double pixel_m = 2 * half_world_m / (1 << 15) / side;
  std::vector<std::uint8_t> colours;
  for (int i = 0; i < side * side; ++i) {
    const int pixel_row = i / side;
    const Point place{(column * side + i % side + 0.5) * pixel_m - half_world_m,
                      half_world_m - (row * side + pixel_row + 0.5) * pixel_m};
    const auto code = static_cast<unsigned>(256 * (hills((1 / mercator_scale) * (place - mercator_origin)) + 32'768));
    for (const unsigned shift : {16U, 8U, 0U}) colours.push_back(static_cast<std::uint8_t>(code >> shift));
  }
  png_image image{.version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_RGB};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  png_image_write_to_memory(&image, bytes.data(), &size, 0, colours.data(), 0, nullptr);
  return {15, column, row, bytes.substr(0, size)};
}

// The origin lies in the tile 17294, 11787.
std::vector<TerrainTile> tiles_of(const Hills& hills) { return {tile_of(17'294, 11'787, hills)}; }

LidarGrid lidar_of(double from_east_m, const Hills& hills) {
  LidarGrid grid{.columns = 250, .rows = 100};
  const Point corner = mercator_origin + mercator_scale * Point{from_east_m, -100};
  grid.extent = {corner.x, corner.z, corner.x + 500 * mercator_scale, corner.z + 200 * mercator_scale};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      grid.heights_m.push_back(static_cast<float>(hills({from_east_m + 2 * column + 1, 99.0 - 2 * row})));
    }
  }
  return grid;
}

CourseReading hole_on(FetchedHeights heights) {
  Sketch sketch;
  sketch.hole({{"ref", "1"}, {"par", "4"}}, {0, 0}, {300, 0});
  return read_course(sketch.json().dump(), {.fetched = std::move(heights)});
}

double rise_to(const golf::Course& course, double east_m, double north_m) {
  return course.on_ground(from_first_tee(course.plan(), east_m, north_m)).y -
         course.on_ground(from_first_tee(course.plan(), 150, 0)).y;
}

double steep_hillside(Point place) { return 1200 + 0.08 * place.x + 0.05 * place.z; }

TEST(TerrainTiles, GiveHillsAnAltitudeALevelTeeAndAGreenThatSlopesGently) {
  const CourseReading reading = hole_on({tiles_of(steep_hillside)});
  const golf::Course course("", reading.plan);
  EXPECT_NEAR(reading.plan.altitude_m.value(), 1212, 1);
  EXPECT_NEAR(rise_to(course, 200, 20), 5, 0.1);
  EXPECT_THAT(reading.warnings, warns("shaped"));
  EXPECT_THAT(reading.plan.credit, testing::HasSubstr("Mapzen"));
  const golf::Hole& hole = reading.plan.holes[0];
  const physics::Terrain& terrain = course.landscape()->terrain();
  EXPECT_LT(golf::slope_around(terrain, hole.tees[0].place, 2), 0.005);
  EXPECT_THAT(golf::slope_around(terrain, hole.pin, 8), testing::AllOf(testing::Gt(0.01), testing::Lt(0.036)));
  EXPECT_GE(course.pins_of(hole).size(), 3);
}

TEST(TerrainTiles, ThatAreDamagedOrElsewhereLeaveTheCourseLevelAndSaySo) {
  const CourseReading reading =
      hole_on({{{15, 17'294, 11'787, "\x89PNG broken"}, tile_of(17'296, 11'787, steep_hillside)}});
  EXPECT_EQ(reading.plan.landscape.terrain.kind, physics::TerrainKind::flat);
  EXPECT_EQ(reading.plan.altitude_m, std::nullopt);
  EXPECT_THAT(reading.warnings, testing::AllOf(warns("damaged"), warns("cover none")));
}

TEST(TerrainTiles, LoseTheirSeaBedsAndCliffsThatThePhysicsWouldRefuse) {
  const auto shore = [](Point place) { return place.z < -45 ? -300 : place.z > 45 ? 900 : 10; };
  const golf::Course course("", hole_on({tiles_of(shore)}).plan);
  EXPECT_GT(rise_to(course, 150, -65), -40);
}

TEST(Lidar, KeepsAGreensTierAndMovesThePinOffIt) {
  const auto tiered = [](Point place) { return 50 + 0.2 * std::clamp(place.x - 299, 0.0, 2.0); };
  const CourseReading reading = hole_on({.lidar = lidar_of(-100, tiered)});
  const golf::Course course("", reading.plan);
  EXPECT_NEAR(rise_to(course, 308, 0) - rise_to(course, 292, 0), 0.4, 0.05);
  EXPECT_THAT(reading.warnings, testing::AllOf(warns("steep part"), testing::Not(warns("shaped"))));
  EXPECT_LT(golf::slope_around(course.landscape()->terrain(), reading.plan.holes[0].pin, 1), 0.035);
}

TEST(Lidar, LosesAFewBadPixels) {
  const auto pitted = [](Point place) { return distance(place, {100, 10}) < 3 ? 0.0 : 1600.0; };
  EXPECT_EQ(hole_on({.lidar = lidar_of(-100, pitted)}).plan.landscape.terrain.kind, physics::TerrainKind::flat);
}

TEST(Lidar, MeetsTheTilesWithNoStepWhereItHasNoData) {
  const auto partial = [](Point place) { return place.x > 180 ? -3.4e38 : 107.0; };
  const CourseReading reading = hole_on({tiles_of([](Point /*place*/) { return 100.0; }), lidar_of(-100, partial)});
  EXPECT_NEAR(rise_to(golf::Course("", reading.plan), 220, 0), 0, 0.05);
  EXPECT_THAT(reading.warnings, warns("Hole 1: the lidar does not cover it"));
}

}  // namespace
}  // namespace loftwire::formats
