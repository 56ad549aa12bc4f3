#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

constexpr const char* one_bare_hole = R"({"type":"Feature","properties":{"golf":"hole","name":"=Alps"},
  "geometry":{"type":"LineString","coordinates":[[-3,-1],[-3,-0.997]]}})";

TEST(CourseCheck, ListsHolesAndWarningsInEachFormat) {
  const TempDir folder;
  const std::string file = folder.write("links.geojson", one_bare_hole);
  const Json report = Json::parse(run_loftwire({"course", "check", file, "--format", "json"}).out);
  EXPECT_EQ(report["name"], "links");
  EXPECT_EQ(report["holes"], Json::parse(R"([{"number":1,"par":4,"length_m":331.7}])"));
  EXPECT_FALSE(report["warnings"].empty());
  EXPECT_EQ(run_loftwire({"course", "check", file, "--format", "csv"}).out,
            "hole,par,length_yd,tees,name\n1,4,363,1,'=Alps\n");
  EXPECT_THAT(run_loftwire({"course", "check", file}).out, testing::HasSubstr("- Hole 1: no par"));
}

TEST(CourseCheck, WritesAMapAndACourseFileThatNeedsNoGuess) {
  const TempDir folder;
  const std::string picture = LOFTWIRE_SOURCE_DIR "/tests/fuzz/corpus/heightmap/grey16.png";
  const Finished run = run_loftwire({"course", "check", folder.write("links.geojson", one_bare_hole), "--heightmap",
                                     picture, "--height-m", "5", "--bbox", "-3.002,-1.001,-2.998,-0.996", "--svg",
                                     folder.path("map.svg"), "--out", folder.path("own.json")});
  ASSERT_EQ(run.exit_code, 0) << run.err;
  std::ostringstream map;
  map << std::ifstream(folder.path("map.svg")).rdbuf();
  EXPECT_THAT(map.str(), testing::HasSubstr("contours every"));
  const Json again = Json::parse(run_loftwire({"course", "check", folder.path("own.json"), "--format", "json"}).out);
  EXPECT_EQ(again["holes"][0]["length_m"], 331.7);
  EXPECT_TRUE(again["warnings"].empty());
}

TEST(CourseCheck, TakesAShippedCourse) {
  EXPECT_EQ(Json::parse(run_loftwire({"course", "check", "heron-marsh", "--format", "json"}).out)["holes"].size(), 9U);
}

TEST(CourseCheck, RefusesWithTheCause) {
  const TempDir folder;
  const std::string file = folder.write("cut.geojson", "{\"features\": [");
  const Finished cut = run_loftwire({"course", "check", file});
  EXPECT_EQ(cut.exit_code, 1);
  EXPECT_THAT(cut.err, testing::HasSubstr("cut.geojson: not valid JSON"));
  EXPECT_THAT(run_loftwire({"course", "check", "nowhere"}).err, testing::HasSubstr("heron-marsh"));
  EXPECT_EQ(run_loftwire({"course", "check", file, "--out", file}).exit_code, 2);
  EXPECT_EQ(run_loftwire({"course", "check", file, "--heightmap", file}).exit_code, 2);
}

}  // namespace
}  // namespace loftwire::test
