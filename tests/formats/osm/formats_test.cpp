#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>

#include "tests/formats/osm/sketch.hpp"

namespace loftwire::formats {
namespace {

using testing::HasSubstr;

Sketch seventh_hole(double longitude = 10, double latitude = 45) {
  return Sketch{longitude, latitude}.hole({{"ref", "7"}, {"par", "5"}}, {0, 0}, {180, 240});
}

void expect_seventh_hole(const std::string& text) {
  const golf::Course course("", read_course(text).plan);
  ASSERT_EQ(course.plan().holes.size(), 1U);
  const golf::Hole& hole = course.plan().holes[0];
  EXPECT_EQ(hole.number, 7);
  EXPECT_EQ(hole.par, 5);
  // East is +x and north is −z.
  EXPECT_NEAR(hole.pin.x - hole.tees[0].place.x, 180, 0.1);
  EXPECT_NEAR(hole.pin.z - hole.tees[0].place.z, -240, 0.1);
  EXPECT_EQ(course.surface_at(hole.pin + physics::Point{11, 11}), physics::Surface::green);
  EXPECT_THAT(course.plan().credit, HasSubstr("OpenStreetMap contributors"));
}

void expect_seventh_hole_after(const std::function<void(Json&)>& change) {
  Sketch sketch = seventh_hole();
  for (Json& feature : sketch.features) change(feature);
  SCOPED_TRACE(sketch.features[0].dump());
  expect_seventh_hole(sketch.json().dump());
}

TEST(OsmFormats, FindsTagsWhereEachExporterPutsThem) {
  expect_seventh_hole_after([](Json& f) { f["properties"] = {{"type", "way"}, {"id", 1}, {"tags", f["properties"]}}; });
  expect_seventh_hole_after([](Json& f) {
    std::string hstore = R"("note"=>"a \"quoted\", text")";
    for (const auto& [key, value] : f["properties"].items()) hstore += ",\"" + key + "\"=>" + value.dump();
    f["properties"] = {{"name", nullptr}, {"golf", nullptr}, {"other_tags", hstore}};
  });
  expect_seventh_hole_after([](Json& f) { f["properties"] = {{"other_tags", f["properties"].dump()}}; });
  for (const Json& ref : {Json(7), Json(7.0), Json("7a"), Json("Red 7"), Json(" #07 "), Json("7;16")}) {
    expect_seventh_hole_after([&](Json& f) { f["properties"].update({{"ref", ref}, {"par", 5}}); });
  }
}

TEST(OsmFormats, TakesEachWayOfWritingAShape) {
  const auto reshape = [](const std::function<Json(const Json&)>& make) {
    expect_seventh_hole_after([&](Json& f) {
      if (f["geometry"]["type"] == "Polygon") f["geometry"] = make(f["geometry"]["coordinates"][0]);
    });
  };
  const auto geometry = [](const char* type, const Json& list) { return Json{{"type", type}, {"coordinates", list}}; };
  const auto polygon = [&](const Json& ring) { return geometry("Polygon", Json::array({ring})); };
  reshape([&](const Json& ring) { return geometry("LineString", ring); });
  reshape([&](const Json& ring) { return geometry("MultiPolygon", Json::array({Json::array({ring})})); });
  reshape([&](const Json& r) { return polygon(Json::array({r[3], r[2], r[2], r[1], r[0]})); });
  reshape([&](const Json& ring) {
    return Json{{"type", "GeometryCollection"}, {"geometries", Json::array({polygon(ring)})}};
  });
  reshape([&](Json ring) {
    for (Json& position : ring) position.push_back(31.5);
    return polygon(ring);
  });
}

TEST(OsmFormats, TakesAByteOrderMarkABareListAndFeaturesWithNoShape) {
  Sketch sketch = seventh_hole();
  expect_seventh_hole("\xef\xbb\xbf" + sketch.json().dump());
  expect_seventh_hole(sketch.features.dump());
  sketch.features.push_back(Json::parse(R"({"type":"Feature","properties":{"golf":"bunker"},"geometry":null})"));
  sketch.add(nullptr, "Point", sketch.position({})).add({{"golf", "green"}}, "Polygon", Json::parse("[[[10,45]]]"));
  expect_seventh_hole(sketch.json().dump());
  EXPECT_THAT(sketch.read().warnings, warns("no shape: 2"));
}

TEST(OsmFormats, KeepsLengthsAnywhereOnTheGlobe) {
  for (const physics::Point place :
       {physics::Point{179.9995, -16.8}, {-179.9999, 52}, {15.6, 78.2}, {-68.3, -54.8}, {-0.001, 0}}) {
    SCOPED_TRACE(place.x);
    expect_seventh_hole(seventh_hole(place.x, place.z).json().dump());
  }
}

TEST(OsmFormats, RefusesSwappedAndProjectedCoordinatesWithAdvice) {
  const auto refusal_after = [](Sketch sketch, const std::function<Json(double, double)>& change) {
    for (Json& feature : sketch.features) {
      Json& list = feature["geometry"]["coordinates"];
      for (Json& at : feature["geometry"]["type"] == "Polygon" ? list[0] : list) at = change(at[0], at[1]);
    }
    return course_refusal(sketch.json().dump());
  };
  const auto swap = [](double x, double y) { return Json{y, x}; };
  EXPECT_THAT(refusal_after(seventh_hole(151, -34), swap), HasSubstr("longitude first"));
  EXPECT_THAT(refusal_after(seventh_hole(-74, 41), swap), HasSubstr("longitude first"));
  EXPECT_THAT(refusal_after(seventh_hole(),
                            [](double x, double y) {
                              return Json{x * 1e5, y * 1e5};
                            }),
              HasSubstr("EPSG:4326"));
  EXPECT_THAT(
      course_refusal(Sketch().add({{"golf", "hole"}}, "LineString", Json::parse("[[0,0],[120,30]]")).json().dump()),
      HasSubstr("in degrees"));
}

TEST(OsmFormats, RefusesWithTheCause) {
  const std::string good = seventh_hole().json().dump();
  Sketch crowded;
  for (int i = 0; i < 4001; ++i) crowded.add({{"golf", "green"}}, "Point", crowded.position({}));
  const std::vector<std::pair<std::string, std::string>> cases{
      {" ", "empty"},
      {good.substr(0, good.size() / 2), "not valid JSON"},
      {"<?xml version='1.0'?><gpx/>", "not an .osm file"},
      {R"({"version":0.6,"elements":[]})", "has no holes"},
      {"42", "neither GeoJSON"},
      {R"({"type":"FeatureCollection","features":[]})", "golf=hole"},
      {R"({"type":"FeatureCollection","features":7})", "features must be a list"},
      {R"({"features":[null,{"geometry":{"type":"Point","coordinates":["1","2"]}}]})",
       "features[1]: a position must be"},
      {R"({"geometry":{"type":"Blob"}})", "Blob"},
      {Sketch().square("green", {}, 10).json().dump(), "has no holes"},
      {std::string(1000, '['), "deeper than 32"},
      {std::string(max_course_bytes + 1, ' '), "16 MiB"},
      {std::string(3'000'001, ','), "3000000 values"},
      {crowded.json().dump(), "4000 holes and greens"},
      {Sketch().loop(73, {}, 100).json().dump(), "the limit is 72"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(course_refusal(text), HasSubstr(cause));
}

class OsmSample : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::is_directory(folder_)) GTEST_SKIP() << "no sample courses at " << folder_;
  }
  CourseReading read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / (name + ".geojson"), std::ios::binary).rdbuf();
    return read_course(text.str());
  }

 private:
  std::filesystem::path folder_ = LOFTWIRE_REFERENCE_DATA "/courses";
};

TEST_F(OsmSample, HollowBrookHasEighteenHolesAndPar71) {
  const CourseReading reading = read("hollow-brook");
  const golf::Course course("", reading.plan);
  ASSERT_EQ(reading.plan.holes.size(), 18U);
  EXPECT_EQ(course.par(), 71);
  EXPECT_THAT(reading.other_courses, testing::IsEmpty());
  EXPECT_THAT(reading.warnings, warns("Holes 1 to 18: no pin"));
  for (const golf::Hole& hole : reading.plan.holes) {
    EXPECT_EQ(course.surface_at(hole.pin), physics::Surface::green);
    for (const golf::Tee& tee : hole.tees) EXPECT_EQ(course.surface_at(tee.place), physics::Surface::tee);
  }
}

TEST_F(OsmSample, MaltaLoadsItsOneHoleAndSaysWhatIsMissing) {
  const CourseReading reading = read("malta");
  EXPECT_EQ(reading.plan.name, "Royal Malta Golf Club");
  EXPECT_EQ(reading.plan.holes.size(), 1U);
  EXPECT_THAT(reading.warnings, warns("17 of the 18 greens, so holes may be missing"));
}

}  // namespace
}  // namespace loftwire::formats
