#include <algorithm>
#include <map>

#include "analysis/batch_simulator.hpp"
#include "cli/bench/bench.hpp"
#include "config/courses.hpp"
#include "physics/batch/batch.hpp"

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

/// On each hole, a cloud of shots with each club, all from one place.
std::vector<analysis::LaunchBatch> clouds_round(const golf::Course& course) {
  constexpr int shots_a_hole = 4000;
  MixedBag bag;
  std::vector<analysis::LaunchBatch> clouds;
  for (const golf::Hole& hole : course.plan().holes) {
    std::map<golf::Club, std::vector<physics::Launch>> by_club;
    for (int i = 0; i < shots_a_hole; ++i) {
      const auto [club, launch] = bag.next();
      by_club[club].push_back(launch);
    }
    for (const auto& [club, launches] : by_club) {
      clouds.push_back({launches,
                        {.surface = course.plan().surface, .landscape = course.landscape()},
                        stance_on(course, hole, club, physics::outcome_of(launches.front(), {}).total_m)});
    }
  }
  return clouds;
}

bool meets_a_tree(const physics::Trajectory& path) {
  return std::ranges::any_of(path.events(), [](const physics::Event& event) {
    return event.kind == physics::EventKind::leaves || event.kind == physics::EventKind::trunk;
  });
}

Figures bench_batch(const golf::Course& course) {
  double shots = 0;
  double single_ms = 0;
  double batch_ms = 0;
  double clear_of_trees = 0;
  double agreeing = 0;
  for (const analysis::LaunchBatch& cloud : clouds_round(course)) {
    std::vector<physics::Outcome> batch;
    const auto play_singly = [&] {
      for (const physics::Launch& launch : cloud.launches) physics::outcome_of(launch, cloud.conditions, cloud.stance);
    };
    const auto play_together = [&] { batch = physics::batch_outcomes(cloud.launches, cloud.conditions, cloud.stance); };
    shots += static_cast<double>(cloud.launches.size());
    single_ms += milliseconds_for(play_singly, 3);
    batch_ms += milliseconds_for(play_together, 3);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const physics::Trajectory single = physics::simulate(cloud.launches[i], cloud.conditions, cloud.stance);
      if (meets_a_tree(single)) continue;
      ++clear_of_trees;
      agreeing += length(single.outcome().rest - batch[i].rest) <= 0.25 ? 1 : 0;
    }
  }
  return {{"single_us", "An outcome by the single path, µs", 1000 * single_ms / shots},
          {"batch_us", "The same by the batch path, µs", 1000 * batch_ms / shots},
          {"batch_speed_up", "  times the single path's speed", single_ms / batch_ms},
          {"clear_of_trees_pct", "  shots that meet no tree, %", 100 * clear_of_trees / shots},
          {"batch_agrees_pct", "  those that finish within 25 cm of the single path's, %",
           100 * agreeing / clear_of_trees}};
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
  Figures figures{{"holes", "Holes", static_cast<double>(course.plan().holes.size())},
                  {"areas", "Areas", static_cast<double>(course.plan().landscape.areas.size())},
                  {"trees", "Trees", static_cast<double>(course.plan().landscape.trees.size())},
                  {"range_shot_us", "A shot on the range, µs", on_range},
                  {"course_shot_us", "The same shot on the course, µs", on_course},
                  {"course_to_range", "Course over range", on_course / on_range}};
  for (Figure& figure : bench_batch(course)) figures.push_back(std::move(figure));
  return figures;
}

}  // namespace loftwire::cli
