#include "formats/course/course_file.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "formats/course/course_document.hpp"
#include "formats/image/png.hpp"
#include "tests/support/refusal.hpp"

namespace loftwire::formats {
namespace {

using physics::Surface;

/// A course of one hole, with some members replaced.
Json small_course_with(std::string_view members) {
  Json file = parse_json(R"({"version": 1, "name": "Paddock",
    "holes": [{"par": 3, "tees": [{"at": [0, 0]}], "pin": [100, 0]}]})");
  file.update(parse_json("{" + std::string(members) + "}"));
  return file;
}

golf::Course course_with(std::string_view members) { return {"paddock", read_course_file(small_course_with(members))}; }

void expect_course_refused(std::string_view members, const std::string& cause) {
  EXPECT_THAT(test::refusal_of([&] { course_with(members); }), testing::HasSubstr(cause));
}

std::string repeated_items(const std::string& item, int count) {
  std::string items = item;
  while (--count > 0) items += "," + item;
  return items;
}

TEST(CourseFile, ReadsTheManualsExample) {
  std::ostringstream manual;
  manual << std::ifstream(LOFTWIRE_SOURCE_DIR "/docs/courses.md").rdbuf();
  const std::string example = manual.str().substr(manual.str().find("```json") + 7);
  const golf::Course course("", read_course_file(parse_json(example.substr(0, example.find("```")))));
  EXPECT_EQ(course.surface_at(course.hole(1)->pin), Surface::green);
}

TEST(CourseFile, NumbersHolesAndPutsTheLongestTeeFirst) {
  const golf::Course course = course_with(R"("holes": [
    {"number": 10, "par": 3, "tees": [{"name": "Red", "at": [20, 0]}, {"name": "White", "at": [0, 0]}], "pin": [100, 0]},
    {"par": 4, "tees": [{"at": [0, 50]}], "bends": [[200, 50]], "pin": [200, 150]}])");
  EXPECT_EQ(course.hole(10)->tees.front().name, "White");
  EXPECT_EQ(length_of(*course.hole(11), course.hole(11)->tees.front()), 300);
  EXPECT_NE(course.landscape()->cup_at({200, 150}), nullptr);
}

TEST(CourseFile, DrawsStripsAndSmoothOutlines) {
  const golf::Course course = course_with(R"("areas": [
    {"surface": "fairway", "strip": [[20, 0, 10], [60, 0, 30]]},
    {"surface": "green", "smooth": true, "outline": [[90, 0], [100, -10], [110, 0], [100, 10]]}])");
  for (const physics::Point place : {physics::Point{15.1, 0}, {20, 4.9}, {60, -14.9}, {74.9, 0}}) {
    EXPECT_EQ(course.surface_at(place), Surface::fairway) << place.x;
  }
  EXPECT_EQ(course.surface_at({106, 6}), Surface::green);
  for (const physics::Point place : {physics::Point{14.9, 0}, {20, 5.1}, {60, -15.1}, {75.1, 0}}) {
    EXPECT_EQ(course.surface_at(place), Surface::first_cut) << place.x;
  }
  EXPECT_EQ(course.surface_at({110.1, 0}), Surface::fringe);
}

TEST(CourseFile, AddsLandformsToTheTerrain) {
  const golf::Course course = course_with(R"("grid_m": 1, "terrain": {"kind": "plane", "plane": {"rise_x_pct": 2}},
    "landforms": [{"kind": "mound", "centre": [50, 0], "radius_m": 20, "height_m": 3},
                  {"kind": "ridge", "line": [[0, 40], [100, 40]], "radius_m": 15, "height_m": -1},
                  {"kind": "shelf", "from": [90, -10], "to": [110, 10], "raise_m": 0.5}])");
  EXPECT_NEAR(course.on_ground({50, 0}).y, 1 + 3, 0.03);
  EXPECT_NEAR(course.on_ground({75, 0}).y, 1.5, 1e-3);
  EXPECT_NEAR(course.on_ground({25, 40}).y, 0.5 - 1, 0.01);
  EXPECT_NEAR(course.on_ground({100, 0}).y, 2 + 0.5, 1e-3);
}

TEST(CourseFile, APadIsAPlaneRightUpToItsEdge) {
  const golf::Course course = course_with(R"(
    "areas": [{"surface": "water", "centre": [40, 0], "radius_m": 12, "landforms": [{"kind": "pad"}]},
              {"surface": "green", "centre": [100, 0], "radius_m": 12, "landforms": [{"kind": "pad", "rise_z_pct": 2}]}],
    "landforms": [{"kind": "undulation", "height_m": 4}])");
  EXPECT_GT(course.landscape()->terrain().max_slope(), 0.05);
  for (int bearing = 0; bearing < 360; bearing += 10) {
    const physics::Point out = 12 * physics::heading(bearing);
    EXPECT_NEAR(course.on_ground({40 + out.x, out.z}).y, course.on_ground({40, 0}).y, 1e-3);
    EXPECT_NEAR(course.on_ground({100 + out.x, out.z}).y, course.on_ground({100, 0}).y + 0.02 * out.z, 1e-3);
  }
}

TEST(CourseFile, ReadsBackExactlyWithNoFileBesideIt) {
  const physics::HeightGrid grid{3, 2, {0, 1, 255, 256, 40'000, 65'535}};
  const Json file = small_course_with(R"("credit": "© Ann", "bounds": [[[-9, -9], [200, -9], [-9, 99.125]]],
    "areas": [{"surface": "sand", "strip": [[20, 0, 10], [60, 9, 3]]}, {"surface": "path", "from": [0, 5], "to": [9, 6]}],
    "terrain": {"kind": "heightmap", "heightmap": {"file": "hill.png", "pixel_m": 33.333333333333336}})");
  const golf::CoursePlan plan =
      read_course_file(file, [&](const std::string& name) { return name == "hill.png" ? height_png(grid) : ""; });
  const golf::CoursePlan again = read_course_file(parse_json(course_file_text(plan)));
  EXPECT_EQ(again.landscape.terrain.heightmap.grid->levels, grid.levels);
  EXPECT_EQ(again.landscape.terrain.heightmap.pixel_m, 33.333333333333336);
  EXPECT_EQ(again.landscape.areas.at(0).shape, plan.landscape.areas.at(0).shape);
  EXPECT_EQ(again.bounds, plan.bounds);
  EXPECT_EQ(course_document({"a", again}, 1), course_document({"a", plan}, 1));
}

TEST(CourseFile, RefusesWhatCannotBePlayed) {
  expect_course_refused(R"("version": 3, "dunes": [])", "version 3, and this Loftwire reads version 2");
  expect_course_refused(R"("trees": [])", R"(trees needs "version": 2)");
  expect_course_refused(R"("version": 2, "woods": [{"from": [-9000, -9000], "to": [9000, 9000]}])",
                        "woods are too large");
  const Json thicket(501, Json({{"at", {50, 30}}}));
  expect_course_refused(R"("version": 2, "trees": )" + thicket.dump(), "crowd in one place");
  expect_course_refused(R"("holes": [])", "it has 0 holes");
  expect_course_refused(R"("holes": [{"par": 3, "tees": [], "pin": [9, 0]}])", "hole 1: it has 0 tees");
  expect_course_refused(R"("holes": [{"par": 3, "tees": [{"at": [9, 0]}], "pin": [9, 0]}])", "length in metres is 0");
  expect_course_refused(
      R"("holes": [)" + repeated_items(R"({"number": 4, "par": 3, "tees": [{"at": [0, 0]}], "pin": [9, 0]})", 2) + "]",
      "hole 4 follows hole 4");
  expect_course_refused(R"("areas": [{"surface": "water", "centre": [99, 0], "radius_m": 5}])",
                        "hole 1: the pin at [100, 0] is in water");
  expect_course_refused(R"("bounds": [[[50, -50], [150, 0], [50, 50]]])", "hole 1: the tee at [0, 0] is out of bounds");
  expect_course_refused(R"("landforms": [{"kind": "mound", "centre": [50, 0], "radius_m": 5, "height_m": 90}])",
                        "terrain: it has a slope of");
}

TEST(CourseFile, NamesTheFaultyKey) {
  expect_course_refused(R"("areas": [{"surface": "sand"}])", "areas[0]: it needs a shape");
  expect_course_refused(R"("areas": [{"surface": "sand", "strip": [[0, 0, 5], [0, 0, 5]]}])",
                        "each apart from the last");
  expect_course_refused(R"("landforms": [7])", "landforms[0]: expected a JSON object");
  expect_course_refused(R"("landforms": [{"kind": "hill"}])", "kind takes one of mound");
  expect_course_refused(R"("landforms": [{"kind": "undulation", "sead": 1}])", "the nearest is seed");
  expect_course_refused(R"("terrain": {"kind": "heightmap"})", "either a file or png_base64");
  expect_course_refused(R"("terrain": {"kind": "heightmap", "heightmap": {"file": "a.png"}})", "no other file");
  expect_course_refused(R"("terrain": {"kind": "heightmap", "heightmap": {"png_base64": "?"}})", "not base64");
  expect_course_refused(R"("terrain": {"heightmap": {"file": "a.png"}})", "only where terrain.kind is heightmap");
}

TEST(CourseFile, RefusesTooMuchWorkBeforeDoingIt) {
  const std::string undulation = R"({"kind": "undulation"})";
  expect_course_refused(R"("bounds": [[[-9000, -9000], [9000, 0], [0, 9000]]], "landforms": [)" + undulation + "]",
                        "raise grid_m");
  expect_course_refused(R"("bounds": [[[-3000, -3000], [3000, 0], [0, 3000]]], "landforms": [)" + undulation + "]",
                        "the limit is 4000000; raise grid_m");
  expect_course_refused(R"("grid_m": 0.25, "landforms": [)" + repeated_items(undulation, 500) + "]", "too much work");
  const std::string zigzag =
      R"({"surface": "sand", "smooth": true, "outline": [)" + repeated_items("[0, 9], [90, 9]", 5000) + "]}";
  expect_course_refused(R"("areas": [)" + repeated_items(zigzag, 3) + "]", "more than 250000 corners");
}

TEST(CourseDocument, GivesTheGroundAsThePhysicsHasIt) {
  const Json document = parse_json(course_document(course_with(R"("terrain": {"kind": "plane"})"), 1));
  const Json& hole = document["holes"][0];
  EXPECT_EQ(hole["pin"], parse_json("[100, 3, 0]"));
  EXPECT_EQ(hole["line"], parse_json("[[0, 0], [100, 0]]"));
  EXPECT_EQ(hole["green"]["heights"][30 * 61 + 30], 3);
  EXPECT_EQ(document["terrain"]["origin"], parse_json("[-50, -50]"));
  EXPECT_EQ(document["terrain"]["heights"].back(), 4.5);

  const Json level = parse_json(course_document(course_with(""), 1));
  EXPECT_TRUE(level["terrain"].is_null());
  EXPECT_TRUE(level["holes"][0]["green"].is_null());
}

}  // namespace
}  // namespace loftwire::formats
