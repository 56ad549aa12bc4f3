#include "formats/osm/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <utility>

#include "formats/course/course_limits.hpp"
#include "formats/json/landscape.hpp"
#include "golf/course/planter.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr double row_spacing_m = 8;
constexpr std::size_t max_mapped_trees = physics::limits::max_trees * 3 / 4;

std::optional<double> tree_measure(double metres) {
  const bool sensible = metres >= physics::limits::min_tree_m && metres <= physics::limits::max_tree_m;
  return sensible ? std::optional(metres) : std::nullopt;
}

/// A hut has one level, and a house two.
double usual_height_m(const Polygon& plot) { return area_of(plot.outline) < 50 ? 3 : 6; }

class SceneryBuilder {
 public:
  SceneryBuilder(golf::CoursePlan& plan, const Bounds& places, const Projection& projection, Notes& notes)
      : plan_(plan), places_(places), projection_(projection), notes_(notes) {
    for (const golf::Hole& hole : plan.holes) {
      marks_.push_back(hole.pin);
      for (const golf::Tee& tee : hole.tees) marks_.push_back(tee.place);
    }
  }

  /// Those within the box that `wanted` picks, the nearest to a hole first.
  template <typename Wanted>
  Features nearest_first(const std::vector<Feature>& features, Wanted wanted) const {
    std::vector<std::pair<double, const Feature*>> found;
    for (const Feature& feature : features) {
      if (!wanted(feature) || !feature.box.meets(places_)) continue;
      const Point middle = projection_.to_metres(feature.middle());
      double away_m = std::numeric_limits<double>::infinity();
      for (const golf::Hole& hole : plan_.holes) {
        away_m = std::min(away_m, distance(middle, nearest_on_side(hole.tees.front().place, hole.pin, middle)));
      }
      found.emplace_back(away_m, &feature);
    }
    std::sort(found.begin(), found.end());
    Features sorted;
    for (const auto& [away_m, feature] : found) sorted.push_back(feature);
    return sorted;
  }

  void add_building(const Feature& feature) {
    constexpr double longest_m = 600;
    std::vector<physics::Building>& buildings = plan_.landscape.buildings;
    if (metres_apart(feature.box.low, feature.box.high) > longest_m) return;
    const Polygon plot{projection_.to_metres(feature.points(), course_limits::max_building_corners)};
    if (area_of(plot.outline) < 1) return;
    const Bounds reach = grown(box_of(plot.outline), 2);
    if (std::ranges::any_of(marks_, [&](Point mark) {
          return reach.meets({mark, mark}) && depth_in(plot, mark) > -2;
        })) {
      return notes_.count("Buildings left out for standing on a tee or a pin");
    }
    walls_ += plot.outline.size();
    if (buildings.size() == physics::limits::max_buildings || walls_ > course_limits::max_wall_count) {
      return notes_.count("Buildings far from the holes left out for being too many");
    }
    const double height_m = feature.tags.height_m > 0 ? feature.tags.height_m : usual_height_m(plot);
    buildings.push_back({plot.outline, std::clamp(height_m, 2.0, physics::limits::max_building_m)});
  }

  void add_trees(const Feature& feature, const golf::Planter& planter) {
    if (feature.figure != Figure::line || feature.is(Kind::tree)) {
      return add_tree(projection_.to_metres(feature.middle()), feature.tags, planter);
    }
    const Line row = projection_.to_metres(feature.points(), 200);
    const double length_m = std::min(length_along(row), 5000.0);
    const int gaps = std::max(1, static_cast<int>(length_m / row_spacing_m));
    const Bounds box = projection_.to_metres(places_);
    for (int i = 0; i <= gaps && plan_.landscape.trees.size() < max_mapped_trees; ++i) {
      const Point place = golf::to_centimetres(point_along(row, i * length_m / gaps));
      if (box.meets({place, place})) add_tree(place, feature.tags, planter);
    }
  }

  golf::Wood wood_of(const Feature& feature) const {
    constexpr std::size_t most_corners = 400;
    Polygon shape{projection_.to_metres(clipped(feature.points(), places_), most_corners)};
    for (const Ring& hole : feature.shape.holes) {
      Ring ring = projection_.to_metres(clipped(hole, places_), most_corners / 4);
      if (ring.size() >= 3 && shape.holes.size() < 100) shape.holes.push_back(std::move(ring));
    }
    if (shape.outline.size() < 3) return {physics::Circle{}};
    const bool is_scrub = feature.tags.tree_kinds.front() == physics::TreeKind::bush;
    return {.shape = std::move(shape),
            .kinds = feature.tags.tree_kinds,
            .spacing_m = is_scrub ? 6.0 : 9.0,
            .height_m = tree_measure(feature.tags.height_m),
            .distant_share = is_scrub ? 0.15 : 0.45};
  }

 private:
  void add_tree(Point place, const Tags& tags, const golf::Planter& planter) {
    std::vector<physics::Tree>& trees = plan_.landscape.trees;
    if (trees.size() == max_mapped_trees) return notes_.count("Trees far from the holes left out for being too many");
    if (!trunks_.emplace(static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.z))).second) return;
    const auto is_too_near = [place](Point mark) { return distance(mark, place) < 2; };
    if (planter.is_no_place_for_a_tree(place) || std::ranges::any_of(marks_, is_too_near)) {
      return notes_.count("Trees left out for standing on a green, a tee, water or a building");
    }
    trees.push_back(
        golf::tree_at(place, tags.tree_kinds.front(), tree_measure(tags.height_m), tree_measure(tags.crown_m)));
  }

  golf::CoursePlan& plan_;
  const Bounds& places_;
  const Projection& projection_;
  Notes& notes_;
  Line marks_;                            ///< Its tees and pins.
  std::set<std::pair<int, int>> trunks_;  ///< To the metre, so that a tree which is mapped twice stands once.
  std::size_t walls_ = 0;
};

}  // namespace

void add_scenery(golf::CoursePlan& plan, const std::vector<Feature>& features, const Bounds& places,
                 const Projection& projection, Notes& notes) {
  SceneryBuilder builder(plan, places, projection, notes);
  const auto is_building = [](const Feature& each) { return each.tags.is_building && each.figure == Figure::area; };
  const auto is_tree = [](const Feature& each) { return each.is(Kind::tree) || each.is(Kind::tree_row); };
  const auto is_wood = [](const Feature& each) { return each.is(Kind::wood) && each.figure == Figure::area; };
  for (const Feature* building : builder.nearest_first(features, is_building)) builder.add_building(*building);

  if (const Features trees = builder.nearest_first(features, is_tree); !trees.empty()) {
    const golf::Planter surveyor(plan);
    for (const Feature* tree : trees) builder.add_trees(*tree, surveyor);
  }
  const Features woods = builder.nearest_first(features, is_wood);
  if (woods.empty()) return;
  golf::Planter planter(plan);
  if (!std::ranges::all_of(woods, [&](const Feature* wood) { return planter.plant(builder.wood_of(*wood)); })) {
    notes.add("The woods are too large to plant whole, so some were left bare");
  }
}

}  // namespace loftwire::formats::osm
