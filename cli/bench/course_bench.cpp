#include <algorithm>

#include "cli/bench/bench.hpp"
#include "config/courses.hpp"
#include "physics/simulate.hpp"

namespace loftwire::cli {
namespace {

struct CourseShot {
  physics::Launch launch;
  physics::Stance stance;
};

golf::Course course_to_bench(const std::filesystem::path& file) {
  if (file.empty()) return *config::shipped_course(config::shipped_course_ids().front());
  if (!exists(file) && config::is_shipped_course(file.string())) return *config::shipped_course(file.string());
  return {"", config::read_course_at(file).plan};
}

// A drive starts on the tee. Any other shot starts where it would reach the pin from, if that is fairway.
physics::Stance stance_on(const golf::Course& course, const golf::Hole& hole, golf::Club club, double range_m) {
  const std::vector<physics::Point> line = line_of(hole, hole.tees.front());
  double start_m = std::max(0.0, length_of(hole, hole.tees.front()) - range_m);
  if (club == golf::Club::dr || course.surface_at(golf::place_along(line, start_m)) != physics::Surface::fairway)
    start_m = 0;
  const physics::Point start = golf::place_along(line, start_m);
  return {start.x, start.z, bearing_deg(start, golf::place_along(line, start_m + range_m))};
}

std::vector<CourseShot> shots_round(const golf::Course& course) {
  constexpr std::size_t count = 5000;
  const std::vector<golf::Hole>& holes = course.plan().holes;
  MixedBag bag;
  std::vector<CourseShot> shots;
  while (shots.size() < count) {
    const auto [club, launch] = bag.next();
    const double range_m = physics::outcome_of(launch, {}).total_m;
    shots.push_back({launch, stance_on(course, holes[shots.size() % holes.size()], club, range_m)});
  }
  return shots;
}

}  // namespace

Figures bench_course(const std::string& file) {
  const golf::Course course = course_to_bench(file);
  const std::vector<CourseShot> shots = shots_round(course);
  const auto microseconds_in = [&](const physics::Conditions& conditions) {
    const auto play_all = [&] {
      for (const CourseShot& shot : shots) physics::simulate(shot.launch, conditions, shot.stance);
    };
    return 1000 * milliseconds_for(play_all, 1) / static_cast<double>(shots.size());
  };
  // In turns, so that other work on the machine slows both alike.
  std::vector<double> range_us;
  std::vector<double> course_us;
  while (range_us.size() < 15) {
    range_us.push_back(microseconds_in({}));
    course_us.push_back(microseconds_in({.surface = course.plan().surface, .landscape = course.landscape()}));
  }
  const double on_range = *std::ranges::min_element(range_us);
  const double on_course = *std::ranges::min_element(course_us);
  return {{"holes", "Holes", static_cast<double>(course.plan().holes.size())},
          {"areas", "Areas", static_cast<double>(course.plan().landscape.areas.size())},
          {"trees", "Trees", static_cast<double>(course.plan().landscape.trees.size())},
          {"range_shot_us", "A shot on the range, µs", on_range},
          {"course_shot_us", "The same shot on the course, µs", on_course},
          {"course_to_range", "Course over range", on_course / on_range}};
}

}  // namespace loftwire::cli
