#pragma once

#include <algorithm>
#include <vector>

#include "../contact/ground.hpp"

namespace loftwire::physics {

/// What is to be found in a box on the map.
struct Patch {
  double slope = 0;  ///< None is steeper, but for the faces of bunkers.
  bool has_bunker = false;
  bool has_solid = false;
};

/// What a ball has last touched.
struct Underfoot {
  Surface surface = Surface::fairway;
  const Turf* turf = nullptr;
  bool in_cup = false;
};

/// Remembers what lies under each ball of a batch, and a patch around it. A ball takes dozens of steps within a few
/// metres, and most patches are plain, so most steps need ask the landscape nothing.
class Surroundings {
 public:
  /// The conditions and their ground must outlive this object.
  Surroundings(const Conditions& conditions, const Ground& ground, std::size_t balls)
      : landscape_(*conditions.landscape), ground_(ground), ball_radius_m_(conditions.ball->radius_m), known_(balls) {}

  /// For a ball that has come down, or has rolled over an edge.
  const Underfoot& look_under(std::size_t ball, Vec3 pos) {
    const Footing footing = ground_.footing_on({pos, {}});
    return known_[ball].underfoot = {footing.surface, &footing.turf, ground_.cup_at(pos) != nullptr};
  }
  const Underfoot& underfoot(std::size_t ball) const { return known_[ball].underfoot; }

  /// A patch that covers the box.
  const Patch& around(std::size_t ball, const Bounds& box) {
    Known& known = known_[ball];
    if (!covers(known.surveyed, box)) survey(box, known);
    return known.patch;
  }

  /// For a new group of balls, whose results must not depend on the last.
  void forget() { known_.assign(known_.size(), {}); }

 private:
  struct Known {
    Underfoot underfoot;
    Patch patch;
    Bounds surveyed{{1, 1}, {0, 0}};  ///< For the patch. It is empty at first.
  };

  static bool covers(const Bounds& outer, const Bounds& inner) {
    return std::min(std::min(inner.low.x - outer.low.x, inner.low.z - outer.low.z),
                    std::min(outer.high.x - inner.high.x, outer.high.z - inner.high.z)) >= 0;
  }

  void survey(const Bounds& box, Known& known) const;

  const Landscape& landscape_;
  const Ground& ground_;
  double ball_radius_m_;
  std::vector<Known> known_;
};

}  // namespace loftwire::physics
