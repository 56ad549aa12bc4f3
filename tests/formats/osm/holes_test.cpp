#include "tests/formats/osm/sketch.hpp"

namespace loftwire::formats {
namespace {

using physics::Surface;
using testing::ElementsAre;
using testing::Field;

const Json first_par_four{{"ref", "1"}, {"par", "4"}};

TEST(OsmHoles, AWholeMapNeedsNoGuess) {
  Sketch sketch;
  sketch.hole(first_par_four, {0, 0}, {0, 300}).box({{"golf", "fairway"}}, {0, 200}, 20, 80);
  sketch.add({{"golf", "pin"}}, "Point", sketch.position({5, 306}));
  sketch.box({{"leisure", "golf_course"}, {"name", "霞ヶ関"}}, {0, 150}, 100, 200);
  const CourseReading reading = sketch.read();
  EXPECT_THAT(reading.warnings, testing::IsEmpty());
  EXPECT_EQ(reading.plan.name, "霞ヶ関");
  EXPECT_LT(distance(reading.plan.holes[0].pin, from_first_tee(reading.plan, 5, 306)), 0.05);
  const golf::Course course("", reading.plan);
  EXPECT_TRUE(course.in_bounds(from_first_tee(reading.plan, 99, 0)));
  EXPECT_FALSE(course.in_bounds(from_first_tee(reading.plan, 101, 0)));
}

TEST(OsmHoles, TurnsAReversedLineRound) {
  const CourseReading reading =
      Sketch().line(first_par_four, {{100, 300}, {0, 220}, {0, 0}}).square("green", {100, 300}, 12).read();
  EXPECT_THAT(reading.warnings, warns("Hole 1: the line runs from green to tee"));
  EXPECT_LT(distance(reading.plan.holes[0].pin, from_first_tee(reading.plan, 100, 300)), 0.05);
  EXPECT_EQ(reading.plan.holes[0].bends.size(), 1U);
}

TEST(OsmHoles, GuessesParsAndNumbersInOneLineEach) {
  const Json none = Json::object();
  const CourseReading reading = Sketch()
                                    .hole({{"ref", 1}}, {0, 0}, {0, 150})
                                    .hole(none, {140, -200}, {140, 300})
                                    .hole({{"par", "44"}}, {70, 150}, {70, -200})
                                    .hole({{"ref", 6}, {"par", 3}}, {300, 0}, {300, 100})
                                    .read();
  const auto has = [](int number, int par) {
    return testing::AllOf(Field(&golf::Hole::number, number), Field(&golf::Hole::par, par));
  };
  EXPECT_THAT(reading.plan.holes, ElementsAre(has(1, 3), has(2, 4), has(3, 5), has(6, 3)));
  EXPECT_THAT(reading.warnings, warns("Holes 1 to 3: no par"));
  EXPECT_THAT(reading.warnings, warns("Holes 2 and 3: no ref"));
  EXPECT_THAT(reading.warnings, warns("Holes 4 and 5: not in the file"));
}

TEST(OsmHoles, PutsAPinWellInsideAGreenWhoseMiddleIsOutsideIt) {
  Sketch sketch;
  const Json horseshoe = sketch.positions(
      {{-20, 280}, {-8, 280}, {-8, 308}, {8, 308}, {8, 280}, {20, 280}, {20, 320}, {-20, 320}, {-20, 280}});
  sketch.line(first_par_four, {{0, 0}, {0, 300}}).add({{"golf", "green"}}, "Polygon", Json::array({horseshoe}));
  const golf::Course course("", sketch.read().plan);
  for (int bearing = 0; bearing < 360; bearing += 30) {
    EXPECT_EQ(course.surface_at(course.hole(1)->pin + 4 * physics::heading(bearing)), Surface::green);
  }
}

TEST(OsmHoles, ADoubleGreenHasTwoCups) {
  const CourseReading reading =
      Sketch().hole({{"ref", 1}}, {0, 0}, {0, 300}).line({{"ref", 2}}, {{200, 300}, {0, 300}}).read();
  EXPECT_GE(distance(reading.plan.holes[0].pin, reading.plan.holes[1].pin), 2);
}

TEST(OsmHoles, MatchesTeesByPositionAndLeavesSparesOut) {
  Sketch sketch;
  sketch.line(first_par_four, {{0, 0}, {0, 30}, {0, 350}})
      .square("green", {0, 350}, 12)
      .hole({{"ref", 2}}, {50, 350}, {50, 0});
  sketch.box({{"golf", "tee"}, {"tee", "red"}}, {8, 70}, 4, 4).square("tee", {0, 0}, 4).square("tee", {-150, 0}, 4);
  sketch.add({{"golf", "tee"}}, "Point", sketch.position({-3, 30}));
  const golf::Course course("", sketch.read().plan);
  const auto named = [](const char* name) { return Field(&golf::Tee::name, name); };
  EXPECT_THAT(course.hole(1)->tees, ElementsAre(named("Back"), named("Middle"), named("Red")));
  EXPECT_THAT(course.hole(1)->bends, testing::IsEmpty());
  EXPECT_THAT(course.hole(2)->tees, ElementsAre(named("Back")));
  EXPECT_EQ(course.surface_at(course.hole(1)->tees[1].place), Surface::tee);
}

TEST(OsmHoles, FindsTheTeesBehindALineThatStartsAtTheForwardOne) {
  const CourseReading reading =
      Sketch().hole(first_par_four, {0, 0}, {0, 250}).square("tee", {25, -110}, 4).square("tee", {0, -160}, 4).read();
  EXPECT_NEAR(hole_length(reading.plan.holes[0]), std::hypot(25, 360), 0.1);
}

TEST(OsmHoles, MakesABareLinePlayable) {
  const CourseReading reading = Sketch().line(first_par_four, {{0, 0}, {0, 350}}).read();
  const golf::Course course("", reading.plan);
  for (const auto& [north_m, surface] :
       {std::pair(0, Surface::tee), {50, Surface::rough}, {230, Surface::fairway}, {345, Surface::green}}) {
    EXPECT_EQ(course.surface_at(from_first_tee(reading.plan, 0, north_m)), surface);
  }
  for (const char* words : {"no tee", "no fairway", "no green", "nothing is out of bounds"}) {
    EXPECT_THAT(reading.warnings, warns(words));
  }
}

TEST(OsmHoles, JoinsTeesAndGreensThatHaveNoLine) {
  const CourseReading by_ref = Sketch()
                                   .box({{"golf", "tee"}, {"ref", 3}}, {0, 0}, 4, 4)
                                   .square("tee", {0, 200}, 4)
                                   .box({{"golf", "green"}, {"ref", 3}}, {0, 320}, 12, 12)
                                   .read();
  EXPECT_EQ(by_ref.plan.holes[0].number, 3);
  EXPECT_NEAR(hole_length(by_ref.plan.holes[0]), 320, 0.1);
  const CourseReading by_distance = Sketch().square("tee", {0, 0}, 4).square("green", {0, 140}, 12).read();
  EXPECT_NEAR(hole_length(by_distance.plan.holes[0]), 140, 0.1);
  EXPECT_THAT(by_distance.warnings, warns("may not be its real one"));
}

TEST(OsmHoles, LayersSurfacesWhateverTheirOrderInTheFile) {
  Sketch sketch;
  sketch.hole(first_par_four, {0, 0}, {0, 300}).square("bunker", {0, 300}, 16).square("tee", {0, 300}, 20);
  sketch.box({{"natural", "water"}}, {0, 300}, 24, 24);
  sketch.add({{"golf", "fairway"}}, "Polygon",
             Json::array({sketch.ring({0, 250}, 28, 100), sketch.ring({0, 200}, 5, 5)}));
  sketch.square("rough", {0, 300}, 200);
  sketch.add({{"waterway", "stream"}}, "LineString", sketch.positions({{-50, 100}, {50, 100}}));
  sketch.add({{"waterway", "stream"}, {"tunnel", "culvert"}}, "LineString", sketch.positions({{-50, 80}, {50, 80}}));
  sketch.box({{"natural", "water"}}, {-40'000, 0}, 39'900, 50'000);
  const golf::Course course("", sketch.read().plan);
  const auto at = [&](double east, double north) {
    return course.surface_at(from_first_tee(course.plan(), east, north));
  };
  EXPECT_THAT(
      (std::vector{at(10, 300), at(14, 300), at(18, 300), at(22, 300), at(26, 300), at(30, 300)}),
      ElementsAre(Surface::green, Surface::sand, Surface::tee, Surface::water, Surface::fairway, Surface::first_cut));
  EXPECT_THAT((std::vector{at(0, 200), at(0, 100), at(0, 80), at(-200, 0)}),
              ElementsAre(Surface::rough, Surface::water, Surface::rough, Surface::water));
}

TEST(OsmHoles, WidensTheBoundsAroundAHoleThatLeavesTheOutline) {
  const CourseReading reading =
      Sketch().hole(first_par_four, {0, 0}, {0, 300}).box({{"leisure", "golf_course"}}, {0, 100}, 100, 150).read();
  const golf::Course course("", reading.plan);
  EXPECT_THAT(reading.warnings, warns("bounds were widened"));
  EXPECT_TRUE(course.in_bounds(from_first_tee(reading.plan, 20, 310)));
  EXPECT_FALSE(course.in_bounds(from_first_tee(reading.plan, 80, 310)));
}

TEST(OsmCourses, TakesTheFullestAndNamesTheOthers) {
  Sketch sketch;
  sketch.loop(3, {0, 0}, 120).box({{"leisure", "golf_course"}, {"name", "Short Course"}}, {70, 60}, 100, 100);
  sketch.loop(5, {260, 0}, 300).box({{"leisure", "golf_course"}, {"name", "Old Course"}}, {400, 150}, 200, 200);
  sketch.box({{"leisure", "golf_course"}, {"golf", "driving_range"}, {"name", "Range"}}, {0, -300}, 50, 100);
  sketch.loop(2, {90'000, 0}, 200);
  const CourseReading fullest = sketch.read();
  EXPECT_EQ(fullest.plan.name, "Old Course");
  EXPECT_EQ(fullest.plan.holes.size(), 5U);
  EXPECT_THAT(fullest.other_courses, ElementsAre("Short Course", "Unnamed course"));
  EXPECT_EQ(sketch.read("short").plan.holes.size(), 3U);
  EXPECT_EQ(read_course(sketch.json().dump(), {.pick = "Unnamed course", .name = "Far"}).plan.name, "Far");
  EXPECT_THAT(course_refusal(sketch.json().dump(), {.pick = "Course"}),
              testing::HasSubstr("Old Course, Short Course and"));
}

TEST(OsmCourses, TwoNinesWithTheSameRefsMakeEighteen) {
  const CourseReading reading = Sketch().loop(9, {0, 0}, 300).loop(9, {0, -400}, 350).read();
  ASSERT_EQ(reading.plan.holes.size(), 18U);
  for (const golf::Hole& hole : reading.plan.holes) EXPECT_NEAR(hole_length(hole), hole.number <= 9 ? 300 : 350, 0.1);
  EXPECT_THAT(reading.warnings, warns("as holes 10 to 18"));
}

TEST(OsmCourses, JoinsAnyTwoOfThreeNines) {
  Sketch sketch;
  sketch.loop(9, {0, 0}, 300, "Red ").loop(9, {0, -400}, 350, "Blue ").loop(9, {0, 400}, 200, "Gold ");
  EXPECT_EQ(sketch.read().plan.holes.size(), 9U);
  const CourseReading reading = sketch.read("Gold+Blue");
  ASSERT_EQ(reading.plan.holes.size(), 18U);
  for (const golf::Hole& hole : reading.plan.holes) EXPECT_NEAR(hole_length(hole), hole.number <= 9 ? 200 : 350, 0.1);
}

TEST(OsmCourses, HolesMayNameTheirCourse) {
  Sketch sketch;
  sketch.loop(9, {0, 0}, 300, "", {{"golf:course:name", "Heath"}})
      .loop(9, {0, -200}, 100, "", {{"golf:course:name", "Pitch"}});
  EXPECT_THAT(sketch.read().other_courses, ElementsAre("Pitch"));
  EXPECT_NEAR(hole_length(sketch.read("pitch").plan.holes[8]), 100, 0.1);
}

TEST(OsmCourses, ARepeatedRefIsAnotherTeeOrAnotherHole) {
  Sketch sketch;
  sketch.loop(4, {0, 0}, 300).line({{"ref", "1a"}}, {{0, 40}, {0, 300}}).hole({{"ref", "2b"}}, {400, 0}, {400, 150});
  const CourseReading reading = sketch.read();
  ASSERT_EQ(reading.plan.holes.size(), 5U);
  EXPECT_NEAR(hole_length(reading.plan.holes[0]), 300, 0.1);
  EXPECT_THAT(reading.warnings, warns("Hole 5: another hole has the same ref"));
}

}  // namespace
}  // namespace loftwire::formats
