#include "golf/course/planter.hpp"

#include <algorithm>
#include <cmath>

#include "golf/course/lattice_noise.hpp"
#include "golf/course/outline.hpp"
#include "physics/terrain/solid_index.hpp"

namespace loftwire::golf {
namespace {

using physics::Point;
using physics::Surface;

constexpr double max_planting_work = 2e8;  // sides of outlines and lines that are looked at
constexpr double distant_m = 60;

std::pair<int, int> square_of(Point place) {
  constexpr double side_m = 4;
  return {static_cast<int>(std::floor(place.x / side_m)), static_cast<int>(std::floor(place.z / side_m))};
}

double tree_size(double size_m) {
  return std::clamp(std::round(10 * size_m) / 10, physics::limits::min_tree_m, physics::limits::max_tree_m);
}

// From 0.8 to 1.2.
double variation_at(int seed, Point place) { return 0.8 + 0.4 * lattice_noise(seed, 10 * place.x, 10 * place.z); }

// Shots spread as they go.
double corridor_half_width_m(double along_m) { return std::min(7 + 0.09 * along_m, 18.0); }

}  // namespace

physics::Tree tree_at(Point place, physics::TreeKind kind, std::optional<double> height_m,
                      std::optional<double> crown_m) {
  const physics::TreeHabit& habit = habit_of(kind);
  const double usual_m = crown_m ? *crown_m / habit.crown_share : habit.height_m * variation_at(1, place);
  const double height = height_m.value_or(tree_size(usual_m));
  return {place, kind, height, crown_m.value_or(tree_size(habit.crown_share * height * variation_at(2, place)))};
}

Planter::Planter(CoursePlan& plan)
    : plan_(plan), ground_({.areas = plan.landscape.areas, .buildings = plan.landscape.buildings}) {
  for (const Hole& hole : plan.holes) {
    for (const Tee& tee : hole.tees) {
      const std::vector<Point> line = line_of(hole, tee);
      corridors_.push_back({line, grown(bounds_of(physics::Polygon{line}), 2 * distant_m)});
    }
  }
  for (const physics::Tree& tree : plan.landscape.trees) taken_.insert(square_of(tree.at));
}

bool Planter::is_no_place_for_a_tree(Point place) const {
  const std::optional<Surface> surface = ground_.surface_at(place);
  if (surface == Surface::green || surface == Surface::tee || surface == Surface::water) return true;
  const physics::SolidIndex* solids = ground_.solids();
  return solids != nullptr && solids->is_beside(physics::EventKind::building, {place.x, 0, place.z}, 1);
}

bool Planter::has_ground_for(const physics::Tree& tree) const {
  const auto is_long_grass = [](Surface surface) {
    return surface == Surface::rough || surface == Surface::deep_rough;
  };
  if (!is_long_grass(ground_.surface_at(tree.at).value_or(Surface::rough))) return false;
  for (int bearing_deg = 0; bearing_deg < 360; bearing_deg += 45) {
    const Point edge = tree.at + (tree.crown_m / 2 + 3) * physics::heading(bearing_deg);
    const Surface surface = ground_.surface_at(edge).value_or(Surface::rough);
    if (!is_long_grass(surface) && surface != Surface::water && surface != Surface::path) return false;
  }
  return !is_no_place_for_a_tree(tree.at);
}

double Planter::room_from_play_m(const physics::Tree& tree) {
  double room_m = distant_m;
  work_ += static_cast<double>(corridors_.size());
  for (const Corridor& corridor : corridors_) {
    if (!corridor.reach.meets({tree.at, tree.at})) continue;
    work_ += 4 * static_cast<double>(corridor.line.size());
    const Station station = station_of(corridor.line, tree.at);
    room_m = std::min(room_m, station.aside - corridor_half_width_m(station.along) - tree.crown_m / 2);
  }
  return room_m;
}

void Planter::try_place(const Wood& wood, int column, int row) {
  const auto draw = [&](int detail) { return lattice_noise(wood.seed % 1'000'000 * 8 + detail, column, row); };
  const Point place = to_centimetres(wood.spacing_m * Point{column + 0.9 * draw(0), row + 0.9 * draw(1)});
  if (!contains(wood.shape, place) || taken_.contains(square_of(place))) return;
  const physics::TreeKind kind =
      wood.kinds.at(static_cast<std::size_t>(draw(2) * static_cast<double>(wood.kinds.size())));
  const bool has_height = wood.height_m && (kind != physics::TreeKind::bush || wood.kinds.size() == 1);
  const physics::Tree tree = tree_at(
      place, kind, has_height ? std::optional(tree_size(*wood.height_m * variation_at(1, place))) : std::nullopt);
  const double room_m = room_from_play_m(tree);
  if (room_m < 0 || (room_m == distant_m && draw(3) >= wood.distant_share) || !has_ground_for(tree)) return;
  taken_.insert(square_of(place));
  plan_.landscape.trees.push_back(tree);
}

bool Planter::plant(const Wood& wood) {
  const auto* polygon = std::get_if<physics::Polygon>(&wood.shape);
  const double work_each = 10 + (polygon != nullptr ? static_cast<double>(corners_in(*polygon)) : 0);
  const auto [low, high] = bounds_of(wood.shape);
  const auto step_of = [&](double place_m) { return static_cast<int>(std::floor(place_m / wood.spacing_m)); };
  for (int row = step_of(low.z); row <= step_of(high.z); ++row) {
    for (int column = step_of(low.x); column <= step_of(high.x); ++column) {
      work_ += work_each;
      if (work_ > max_planting_work || plan_.landscape.trees.size() >= physics::limits::max_trees) return false;
      try_place(wood, column, row);
    }
  }
  return true;
}

}  // namespace loftwire::golf
