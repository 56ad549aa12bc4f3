#include "config/courses.hpp"

#include <gtest/gtest.h>

#include "formats/course/course_document.hpp"
#include "physics/simulate.hpp"

namespace loftwire::config {
namespace {

using physics::Surface;

TEST(ShippedCourses, AreBuiltOnce) {
  EXPECT_EQ(shipped_course("short-game"), shipped_course("short-game"));
  EXPECT_EQ(shipped_course("augusta"), nullptr);
}

TEST(ShippedCourses, HaveCardsThatAgreeWithThem) {
  for (const std::string& id : shipped_course_ids()) {
    EXPECT_EQ(shipped_course_card(id).name, shipped_course(id)->plan().name);
    EXPECT_EQ(par_of(shipped_course_card(id)), shipped_course(id)->par());
  }
}

TEST(ShippedCourses, StartWithANineOfPar36) {
  const golf::Course& course = *shipped_course(shipped_course_ids().front());
  EXPECT_EQ(course.plan().holes.size(), 9);
  EXPECT_EQ(course.par(), 36);
  EXPECT_LT(formats::course_document(course, 1).size(), 1'500'000);
  for (const golf::Hole& hole : course.plan().holes) {
    for (const golf::Tee& tee : hole.tees) EXPECT_EQ(course.surface_at(tee.place), Surface::tee) << hole.number;
  }
}

void expect_putts_to_stop_near(const golf::Course& course, const golf::Hole& hole) {
  const physics::Conditions fast{.stimp_ft = 13, .landscape = course.landscape()};
  for (int bearing = 0; bearing < 360; bearing += 30) {
    const physics::Point from = hole.pin + 2 * physics::heading(bearing);
    const physics::Outcome tap = physics::outcome_of({.speed_mps = 0.5}, fast, {from.x, from.z, bearing + 180.0});
    EXPECT_EQ(tap.surface, Surface::green) << course.id() << " " << hole.number;
    EXPECT_LT(tap.total_m, 1) << course.id() << " " << hole.number;
  }
}

TEST(ShippedCourses, HoldABallByEveryPinOnFastGreens) {
  for (const std::string& id : shipped_course_ids()) {
    const golf::Course& course = *shipped_course(id);
    for (const golf::Hole& hole : course.plan().holes) {
      for (int set = 0; set < physics::pin_set_count; ++set)
        expect_putts_to_stop_near(course, *course.hole(hole.number, set));
      if (id != "short-game") {
        EXPECT_GE(course.pins_of(hole).size(), 3) << id << " " << hole.number;
      }
    }
  }
}

TEST(ShippedCourses, HaveLevelWater) {
  for (const std::string& id : shipped_course_ids()) {
    const golf::Course& course = *shipped_course(id);
    for (const physics::Area& area : course.plan().landscape.areas) {
      if (area.surface != Surface::water) continue;
      const physics::Ring& shore = std::get<physics::Polygon>(area.shape).outline;
      for (const physics::Point place : shore)
        ASSERT_NEAR(course.on_ground(place).y, course.on_ground(shore[0]).y, 0.005);
    }
  }
}

}  // namespace
}  // namespace loftwire::config
