#include <functional>

#include "formats/encoding/crypto.hpp"
#include "formats/image/png.hpp"
#include "formats/svg/course_map.hpp"
#include "tests/formats/osm/sketch.hpp"

namespace loftwire::formats {
namespace {

/// One hole, northwards up the middle of a square 600 m across. `level` takes shares of the way east and south.
Json hole_on_heights(int pixels, double height_m, const std::function<int(double, double)>& level) {
  Sketch sketch;
  sketch.hole({{"ref", 1}}, {0, -150}, {0, 150}).box({{"leisure", "golf_course"}, {"name", "<A & B>"}}, {}, 300, 300);
  physics::HeightGrid grid{pixels, pixels};
  for (int row = 0; row < pixels; ++row) {
    for (int column = 0; column < pixels; ++column) {
      grid.levels.push_back(static_cast<std::uint16_t>(level((column + 0.5) / pixels, (row + 0.5) / pixels)));
    }
  }
  return {{"geojson", sketch.json()},
          {"heightmap", {{"png_base64", base64(height_png(grid))}, {"height_m", height_m}}}};
}

int rising_northwards(double /*east*/, double south) { return static_cast<int>(65'535 * (1 - south)); }

double rise_to_pin(const golf::Course& course) {
  return course.on_ground(course.hole(1)->pin).y - course.on_ground(course.hole(1)->tees[0].place).y;
}

double steepest_on_green(const golf::Course& course) {
  double steepest = 0;
  for (int x = -12; x <= 12; ++x) {
    for (int z = -12; z <= 12; ++z) {
      const physics::Point at = course.hole(1)->pin + physics::Point{1.0 * x, 1.0 * z};
      const physics::Vec3 normal = course.landscape()->terrain().at({at.x, 0, at.z}).normal;
      steepest = std::max(steepest, std::hypot(normal.x, normal.z) / normal.y);
    }
  }
  return steepest;
}

TEST(OsmRelief, LaysThePictureOverTheMapWithNorthAtTheTop) {
  Json file = hole_on_heights(200, 12, rising_northwards);
  const CourseReading reading = read_course(file.dump());
  EXPECT_NEAR(rise_to_pin(golf::Course("", reading.plan)), 6, 0.02);
  EXPECT_THAT(reading.warnings, testing::Not(warns("too steep")));

  const Json low = Sketch().position({-600, -600});
  const Json high = Sketch().position({600, 600});
  file["heightmap"]["bbox"] = {low[0], low[1], high[0], high[1]};
  EXPECT_NEAR(rise_to_pin(golf::Course("", read_course(file.dump()).plan)), 3, 0.02);
}

TEST(OsmRelief, SmoothsTheTerracesOfEightBits) {
  // A slope of 1%, in steps of 24 cm.
  const auto terraced = [](double /*east*/, double south) { return 257 * static_cast<int>(25.5 * (1 - south)); };
  const CourseReading reading = read_course(hole_on_heights(600, 60, terraced).dump());
  EXPECT_THAT(reading.warnings, warns("8 bits"));
  EXPECT_NEAR(steepest_on_green(golf::Course("", reading.plan)), 0.01, 0.002);
}

TEST(OsmRelief, EasesAGreenOnAHillsideAndKeepsTheHill) {
  const CourseReading reading = read_course(hole_on_heights(20, 90, rising_northwards).dump());
  const golf::Course course("", reading.plan);
  EXPECT_THAT(reading.warnings, warns("Hole 1: the green is too steep"));
  EXPECT_NEAR(steepest_on_green(course), 0.035, 0.002);
  EXPECT_NEAR(rise_to_pin(course), 45, 0.3);
}

TEST(OsmRelief, RefusesWithTheCause) {
  const auto refusal_with = [](const char* key, const Json& value) {
    Json file = hole_on_heights(4, 10, rising_northwards);
    file["heightmap"][key] = value;
    return course_refusal(file.dump());
  };
  EXPECT_THAT(refusal_with("bbox", {44.9, 9.9, 45.1, 10.1}), testing::HasSubstr("covers none of the course"));
  EXPECT_THAT(refusal_with("bbox", {9.9, 45.1, 10.1, 44.9}), testing::HasSubstr("no area"));
  EXPECT_THAT(refusal_with("png_base64", "aGVsbG8="), testing::HasSubstr("not a PNG"));
  EXPECT_THAT(refusal_with("height_m", -1), testing::HasSubstr("height_m"));
  EXPECT_THAT(refusal_with("height_m", 9000), testing::HasSubstr("slope"));
}

TEST(CourseMap, ShowsNumbersContoursScaleAndCredit) {
  const std::string map = svg::course_map(read_course(hole_on_heights(4, 20, rising_northwards).dump()).plan);
  for (const char* part : {"&lt;A &amp; B&gt;", "badge middle'>1<", "contours every 1 m", ">yards<", "OpenStreetMap"}) {
    EXPECT_THAT(map, testing::HasSubstr(part));
  }
}

TEST(CourseMap, ShowsNets) {
  golf::CoursePlan plan = read_course(hole_on_heights(4, 20, rising_northwards).dump()).plan;
  EXPECT_THAT(svg::course_map(plan), testing::Not(testing::HasSubstr("class='net'")));
  plan.nets = {{.from = {20, 0}, .to = {20, 50}, .height_m = 10}};
  EXPECT_THAT(svg::course_map(plan), testing::HasSubstr("class='net'"));
}

}  // namespace
}  // namespace loftwire::formats
