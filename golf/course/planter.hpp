#pragma once

#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "golf/course/course.hpp"

namespace loftwire::golf {

/// Ground to plant.
struct Wood {
  physics::Shape shape;
  std::vector<physics::TreeKind> kinds{physics::TreeKind::broadleaf};  ///< Each tree is drawn from these.
  double spacing_m = 9;
  std::optional<double> height_m;  ///< The usual one. Unset, that of each kind.
  int seed = 1;
  double distant_share = 1;  ///< The share of trees that is kept far from every hole.
};

/// A tree with what is not given taken from its kind, and varied a little by its place.
physics::Tree tree_at(physics::Point place, physics::TreeKind kind, std::optional<double> height_m = {},
                      std::optional<double> crown_m = {});

/// Plants woods on a course: in long grass only, with no crown over a fairway, green, tee or bunker, clear of
/// buildings and other trees, and out of a corridor along each line of play.
class Planter {
 public:
  /// The plan must outlive this object, and gets the trees.
  explicit Planter(CoursePlan& plan);

  /// Returns false if it had to stop at the limit of trees or of work.
  bool plant(const Wood& wood);
  /// Whether a trunk there stands on a green, a tee or water, or in a building.
  bool is_no_place_for_a_tree(physics::Point place) const;

 private:
  struct Corridor {
    std::vector<physics::Point> line;
    physics::Bounds reach;
  };

  bool has_ground_for(const physics::Tree& tree) const;
  /// From its crown to the edge of the nearest corridor, which is negative inside one. Far away, it is capped.
  double room_from_play_m(const physics::Tree& tree);
  void try_place(const Wood& wood, int column, int row);

  CoursePlan& plan_;
  physics::Landscape ground_;
  std::vector<Corridor> corridors_;
  std::set<std::pair<int, int>> taken_;  ///< Small squares of the map that have a trunk.
  double work_ = 0;
};

}  // namespace loftwire::golf
