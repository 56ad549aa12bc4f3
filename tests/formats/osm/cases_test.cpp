#include <fstream>
#include <sstream>

#include "physics/simulate.hpp"
#include "tests/formats/osm/sketch.hpp"

namespace loftwire::formats {
namespace {

using physics::Surface;
using testing::HasSubstr;

std::string text_at(const std::string& path) {
  std::stringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::string map_case(const std::string& name) { return text_at(LOFTWIRE_SOURCE_DIR "/tests/data/maps/" + name); }
golf::Course course_of_case(const std::string& name) { return {"", read_course(map_case(name)).plan}; }

Surface surface_from_tee(const golf::Course& course, double east_m, double north_m) {
  return course.surface_at(from_first_tee(course.plan(), east_m, north_m));
}

TEST(MapCases, ALoopOfCartPathIsALine) {
  const golf::Course course = course_of_case("cartpath-loop.geojson");
  EXPECT_EQ(surface_from_tee(course, 200, 0), Surface::fairway);
  EXPECT_EQ(surface_from_tee(course, 200, 40), Surface::path);
}

TEST(MapCases, AHoleDoesNotTakeItsNeighboursTee) {
  const golf::CoursePlan plan = read_course(map_case("stolen-tee.geojson")).plan;
  EXPECT_EQ(plan.holes[0].tees.size(), 2);
  EXPECT_NEAR(hole_length(plan.holes[1]) / physics::units::yard, 197, 1);
}

TEST(MapCases, AnAreaInsideAnotherIsOnTopAndABridgeIsOverTheWater) {
  EXPECT_EQ(surface_from_tee(course_of_case("rough-in-fairway.geojson"), 230, 0), Surface::rough);
  const golf::Course dunes = course_of_case("sand-around-a-hole.geojson");
  EXPECT_EQ(surface_from_tee(dunes, 200, 0), Surface::fairway);
  EXPECT_EQ(surface_from_tee(dunes, 0, 0), Surface::tee);
  EXPECT_EQ(surface_from_tee(dunes, 200, 50), Surface::sand);
  const golf::Course river = course_of_case("bridge.geojson");
  EXPECT_EQ(surface_from_tee(river, 200, 0), Surface::path);
  EXPECT_EQ(surface_from_tee(river, 200, 10), Surface::water);
}

TEST(MapCases, ADitchAndTheSeaAreWaterAndAnIntermittentStreamIsNot) {
  const golf::Course course = course_of_case("ditch-and-coast.geojson");
  EXPECT_EQ(surface_from_tee(course, 150, 0), Surface::water);
  EXPECT_EQ(surface_from_tee(course, 200, -50), Surface::water);
  EXPECT_EQ(surface_from_tee(course, 200, 50), Surface::rough);
  EXPECT_EQ(surface_from_tee(course_of_case("dry-stream.geojson"), 200, 0), Surface::fairway);
}

TEST(MapCases, ACourseIsPickedByTheNamesOfItsHoles) {
  const golf::CoursePlan plan = read_course(map_case("two-courses-by-name.geojson"), {.pick = "Palm"}).plan;
  EXPECT_EQ(plan.name, "Twin Park (Palm)");
  ASSERT_EQ(plan.holes.size(), 4);
  for (const golf::Hole& hole : plan.holes) EXPECT_THAT(hole.name, HasSubstr("Palm"));
}

TEST(MapCases, TreesAndABuildingStopADrive) {
  const golf::Course course = course_of_case("trees-and-building.geojson");
  const physics::Point tee = course.plan().holes[0].tees[0].place;
  EXPECT_EQ(course.plan().landscape.buildings.at(0).height_m, 30);
  EXPECT_EQ(course.plan().landscape.trees.at(0).height_m, 20);
  EXPECT_LT(physics::outcome_of({70, 11, 0, 2600, 0}, {.landscape = course.landscape()}, {tee.x, tee.z}).total_m, 130);
}

TEST(OsmFiles, GiveTheSameCourseAsXmlAndOverpassJsonHoweverTheyAreSaved) {
  const std::string xml = map_case("one-hole.osm");
  const golf::CoursePlan plan = read_course(xml).plan;
  EXPECT_EQ(plan.holes.at(0).par, 4);
  EXPECT_NEAR(hole_length(plan.holes[0]) / physics::units::yard, 372, 1);
  for (const std::string& text :
       {map_case("one-hole.overpass.json"), "\xEF\xBB\xBF" + xml, "\r\n" + xml, Json({{"map", xml}}).dump()}) {
    EXPECT_EQ(course_file_text(read_course(text).plan), course_file_text(plan));
  }
}

TEST(OsmFiles, AreRefusedWithTheCause) {
  const std::string xml = map_case("one-hole.osm");
  EXPECT_THAT(course_refusal(xml.substr(0, xml.size() / 2)), HasSubstr("its XML cannot be read"));
  EXPECT_THAT(course_refusal("<kml></kml>"), HasSubstr("starts with <kml>"));
  EXPECT_THAT(course_refusal("<!DOCTYPE osm [<!ENTITY a 'b'>]><osm/>"), HasSubstr("DOCTYPE"));
  EXPECT_THAT(course_refusal("<osm><node id='1' lat='x' lon='1'/></osm>"), HasSubstr("lat and lon"));
  EXPECT_THAT(course_refusal(R"({"elements": [], "remark": "Query timed out"})"), HasSubstr("Query timed out"));
  EXPECT_THAT(course_refusal(R"({"elements": [{"type": "way", "id": 1, "nodes": [1, 2], "tags": {"golf": "hole"}}]})"),
              HasSubstr("out geom"));
  for (const char* heights : {"II*", "NCOLS 40"}) {
    EXPECT_THAT(course_refusal(xml, {.heightmap = HeightPicture{heights, 10}}), HasSubstr("gdal_translate"));
  }
}

TEST(OsmFiles, JoinARingThatIsSplitOverWaysOfWhichOneIsMissing) {
  std::string xml = map_case("one-hole.osm");
  xml.insert(xml.find("</osm>"), R"(
    <node id="21" lat="50.0005" lon="10.001"/><node id="22" lat="50.0015" lon="10.001"/>
    <node id="23" lat="50.0015" lon="10.003"/><node id="24" lat="50.0005" lon="10.003"/>
    <node id="25" lat="50.0009" lon="10.0018"/><node id="26" lat="50.0011" lon="10.002"/><node id="27" lat="50.0009" lon="10.0022"/>
    <way id="31"><nd ref="21"/><nd ref="22"/></way><way id="32"><nd ref="24"/><nd ref="23"/></way>
    <way id="33"><nd ref="24"/><nd ref="21"/></way><way id="35"><nd ref="25"/><nd ref="26"/><nd ref="27"/><nd ref="25"/></way>
    <node id="40" lat="50.0003" lon="10.001" action="delete"><tag k="natural" v="tree"/></node>
    <relation id="1"><member type="way" ref="31" role="outer"/><member type="way" ref="32" role="outer"/>
      <member type="way" ref="33" role=""/><member type="way" ref="34" role="outer"/><member type="way" ref="35" role="inner"/>
      <tag k="type" v="multipolygon"/><tag k="natural" v="water"/></relation>)");
  const CourseReading reading = read_course(xml);
  EXPECT_THAT(reading.warnings, warns("partly missing"));
  EXPECT_TRUE(reading.plan.landscape.trees.empty());
  const golf::Course course("", reading.plan);
  EXPECT_EQ(surface_from_tee(course, 90, 150), Surface::water);
  EXPECT_EQ(surface_from_tee(course, 200, 70), Surface::water);
  EXPECT_EQ(surface_from_tee(course, 143, 106), Surface::rough);
}

TEST(Surroundings, ThatAreUndergroundOrHalfMappedLeaveTheHoleAlone) {
  Sketch sketch;
  sketch.hole({{"ref", "1"}, {"par", "4"}}, {0, 0}, {300, 0});
  sketch.box({{"building", "parking"}, {"layer", "-1"}}, {200, 0}, 20, 20);
  sketch.add({{"golf", "cartpath"}, {"tunnel", "yes"}}, "LineString", sketch.positions({{150, -50}, {150, 50}}));
  sketch.add({{"natural", "water"}}, "LineString", sketch.positions({{-50, 90}, {380, 90}, {380, -90}, {-50, -90}}));
  const CourseReading reading = sketch.read();
  const golf::Course course("", reading.plan);
  EXPECT_TRUE(reading.plan.landscape.buildings.empty());
  EXPECT_EQ(surface_from_tee(course, 150, 0), Surface::fairway);
  EXPECT_EQ(surface_from_tee(course, 150, 60), Surface::rough);
  EXPECT_THAT(reading.warnings, warns("part of their shore"));
}

TEST(Dunes, LieUnderGuessedGroundAndBesideBunkers) {
  Sketch sketch;
  sketch.line({{"ref", "1"}, {"par", "4"}}, {{0, 0}, {300, 0}}).box({{"natural", "sand"}}, {150, 0}, 220, 100);
  sketch.add({{"waterway", "ditch"}}, "LineString", sketch.positions({{0, -30}, {0, 30}}))
      .square("bunker", {200, 17}, 5);
  const golf::Course course("", sketch.read().plan);
  EXPECT_EQ(surface_from_tee(course, 0, 0), Surface::tee);
  EXPECT_EQ(surface_from_tee(course, 200, 0), Surface::fairway);
  EXPECT_EQ(surface_from_tee(course, 200, 14), Surface::sand);
}

TEST(Coasts, PutTheSeaOnTheirRightWithItsIslands) {
  const Json coast{{"natural", "coastline"}};
  Sketch sketch;
  sketch.hole({{"ref", "1"}}, {0, 0}, {300, 0});
  sketch.add(coast, "LineString", sketch.positions({{100, -40}, {5000, -40}}));
  sketch.add(coast, "LineString", sketch.positions({{-5000, -40}, {100, -40}}));
  sketch.box(coast, {150, -120}, 20, 20);
  const golf::Course course("", sketch.read().plan);
  EXPECT_EQ(surface_from_tee(course, -100, -60), Surface::water);
  EXPECT_EQ(surface_from_tee(course, 400, -200), Surface::water);
  EXPECT_EQ(surface_from_tee(course, 150, -120), Surface::rough);
  EXPECT_EQ(surface_from_tee(course, 150, 100), Surface::rough);
}

TEST(Woods, ArePlantedOffTheFairwayAndOutOfTheLineOfPlayAndReadBackAlike) {
  Sketch sketch;
  sketch.hole({{"ref", "1"}, {"par", "4"}, {"handicap", "7"}}, {0, 0}, {300, 0});
  sketch.box({{"golf", "fairway"}}, {200, 0}, 80, 30)
      .box({{"natural", "wood"}, {"leaf_type", "needleleaved"}}, {150, 0}, 200, 70);
  sketch.add({{"natural", "tree_row"}, {"height", "33 ft"}}, "LineString", sketch.positions({{0, 90}, {80, 90}}));
  const golf::Course course("", sketch.read().plan);
  const golf::Hole& hole = course.plan().holes[0];
  const std::vector<physics::Tree>& trees = course.plan().landscape.trees;
  EXPECT_EQ(hole.stroke_index, 7);
  EXPECT_GT(trees.size(), 300);
  EXPECT_NEAR(trees[0].height_m, 10.06, 0.01);
  for (const physics::Tree& tree : trees) {
    ASSERT_EQ(course.surface_at(tree.at), Surface::rough);
    ASSERT_GT(golf::station_of(line_of(hole, hole.tees[0]), tree.at).aside, 7 + tree.crown_m / 2);
  }
  EXPECT_EQ(read_course(course_file_text(course.plan())).plan.landscape.trees, trees);
}

TEST(RealMaps, AugustaIsPar72WithItsTrees) {
  const std::string text = text_at(LOFTWIRE_REFERENCE_DATA "/courses/augusta.osm");
  if (text.empty()) GTEST_SKIP() << "augusta.osm is not in " << LOFTWIRE_REFERENCE_DATA;
  const golf::CoursePlan plan = read_course(text).plan;
  double length_m = 0;
  for (const golf::Hole& hole : plan.holes) length_m += hole_length(hole);
  EXPECT_EQ(par_of(plan), 72);
  EXPECT_NEAR(length_m / physics::units::yard, 7545, 20);
  EXPECT_GT(plan.landscape.trees.size(), 2286);
  EXPECT_EQ(plan.landscape.buildings.size(), 164);
  const Json bundle{{"map", text}, {"prefer", "augusta country club"}};
  EXPECT_EQ(read_course(bundle.dump()).plan.name, "Augusta Country Club");
}

}  // namespace
}  // namespace loftwire::formats
