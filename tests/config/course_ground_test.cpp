#include <gtest/gtest.h>

#include "analysis/answers/putt_read.hpp"
#include "config/courses.hpp"

namespace loftwire::config {
namespace {

using physics::Point;
using physics::Surface;

golf::Round ball_at(const std::string& course, int hole, Point place) {
  return {shipped_course(course), {.players = {{"Ann"}}, .practice = golf::Placing{.hole = hole, .from = place}}};
}

physics::Outcome struck_in(const golf::Round& round, const physics::Launch& launch,
                           const physics::Conditions& conditions = {}) {
  const golf::Turn turn = round.turn().value();
  golf::Shot shot{.strike = {launch},
                  .conditions = conditions,
                  .stance = {.aim_deg = physics::bearing_deg({turn.pos.x, turn.pos.z}, round.hole().pin)}};
  round.prepare(shot);
  return outcome_of(shot);
}

/// Returns how many of the places around the pin are on the green.
int expect_read_putts_to_drop(const std::string& course, const golf::Hole& hole) {
  int tried = 0;
  for (const double feet : {3, 10, 20, 30}) {
    for (int bearing = 0; bearing < 360; bearing += 45) {
      const Point place = hole.pin + feet * physics::units::foot * physics::heading(bearing + feet);
      if (shipped_course(course)->surface_at(place) != Surface::green) continue;
      const golf::Round round = ball_at(course, hole.number, place);
      const physics::Conditions conditions{
          .stimp_ft = bearing % 90 == 0 ? 10.0 : 13.0,
          .putt_launch = bearing < 180 ? physics::PuttLaunch::skid : physics::PuttLaunch::roll};
      EXPECT_TRUE(struck_in(round, analysis::read_putt(round, conditions).launch, conditions).holed)
          << course << " " << hole.number << " from " << place.x << ", " << place.z;
      ++tried;
    }
  }
  return tried;
}

TEST(ShippedCourses, HoleAPuttThatIsPlayedAsRead) {
  for (const std::string& id : shipped_course_ids()) {
    for (const golf::Hole& hole : shipped_course(id)->plan().holes) EXPECT_GE(expect_read_putts_to_drop(id, hole), 16);
  }
}

TEST(ShippedCourses, HaveAFringeAroundEveryGreen) {
  const golf::Course& course = *shipped_course("heron-marsh");
  for (const golf::Hole& hole : course.plan().holes) {
    for (int bearing = 0; bearing < 360; bearing += 15) {
      Point place = hole.pin;
      while (course.surface_at(place) == Surface::green) place = place + 0.1 * physics::heading(bearing);
      const Surface beyond = course.surface_at(place + 0.4 * physics::heading(bearing));
      EXPECT_TRUE(beyond == Surface::fringe || beyond == Surface::sand || beyond == Surface::water)
          << hole.number << " " << name(beyond);
    }
  }
}

TEST(ShippedCourses, HaveBunkersWhoseLipStopsASkullButNotASplash) {
  const Point in_sand{501.3, 332.7};
  const std::vector<golf::Hole>& holes = shipped_course("heron-marsh")->plan().holes;
  const auto nearest =
      std::ranges::min_element(holes, {}, [&](const golf::Hole& hole) { return distance(hole.pin, in_sand); });
  const golf::Round round = ball_at("heron-marsh", nearest->number, in_sand);
  // The ball is on the face, 16 m from the pin. Off level sand these would reach the green, or run through it.
  for (const double speed_mps : {12, 20, 30})
    EXPECT_LT(struck_in(round, {speed_mps, 6, 0, 1500}).total_m, 4) << speed_mps;
  EXPECT_EQ(struck_in(round, {16, 38, 0, 5000}).surface, Surface::green);
}

}  // namespace
}  // namespace loftwire::config
