#pragma once

#include <array>
#include <vector>

#include "../conditions.hpp"
#include "../ground/surface.hpp"
#include "../maths/vec3.hpp"
#include "../terrain/landscape.hpp"

namespace loftwire::physics {

/// The ground at one place: all that bounce and roll know of it.
struct Footing {
  Vec3 point;   ///< On the ground.
  Vec3 normal;  ///< A unit vector, out of the ground.
  Surface surface;
  const Turf& turf;
};

/// A landscape as one shot finds it. The landscape must outlive this object.
class Ground {
 public:
  explicit Ground(const Conditions& conditions, bool with_cups = true);

  /// A landscape that has no areas, covered with this turf.
  Ground(Surface surface, const Turf& turf, const Landscape& landscape = *flat_landscape());

  const Terrain& terrain() const { return landscape_->terrain(); }

  /// The ground straight below or above `pos`. It refers to this object.
  Footing under(Vec3 pos) const { return footing_on(terrain().at(pos)); }
  Footing footing_on(const Relief& relief) const {
    const Surface surface = uniform_ ? surface_ : mapped_surface({relief.point.x, relief.point.z});
    return {relief.point, relief.normal, surface, turfs_[static_cast<std::size_t>(surface)]};
  }

  /// The open cup whose rim is around `pos`, or null.
  const Cup* cup_at(Vec3 pos) const { return uniform_ || !with_cups_ ? nullptr : mapped_cup({pos.x, pos.z}); }

  /// The share of the straight way at which the surface may first change or a cup begins, or 1 if neither does.
  double first_edge(Vec3 from, Vec3 to) const { return uniform_ ? 1 : mapped_edge({from.x, from.z}, {to.x, to.z}); }

 private:
  Surface mapped_surface(Point point) const;
  const Cup* mapped_cup(Point point) const;
  double mapped_edge(Point from, Point to) const;

  const Landscape* landscape_;
  Zone zone_;
  Surface surface_;
  bool uniform_;  ///< One surface everywhere, and no cup.
  bool with_cups_ = true;
  int pin_set_ = 0;
  std::vector<Cup> wide_cups_;                    ///< The open cups, for a ball that needs them wider.
  std::array<Turf, surface_names.size()> turfs_;  ///< Filled in only for the surfaces in use.
};

}  // namespace loftwire::physics
