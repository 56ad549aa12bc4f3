#pragma once

#include <memory>

#include "../maths/vec3.hpp"
#include "terrain_plan.hpp"

namespace loftwire::physics {

/// The shape of the ground at one place.
struct Relief {
  Vec3 point;   ///< On the ground.
  Vec3 normal;  ///< A unit vector, out of the ground.
};

class BunkerFloors;
class EnvelopeGrid;

/// A height y = f(x, z) with a continuous normal, everywhere. It is 0 at the origin, unless a bunker is dug there
/// or it comes from a GroundSource.
class Terrain {
 public:
  /// `bunkers` may be null.
  explicit Terrain(TerrainPlan plan = {}, std::shared_ptr<const BunkerFloors> bunkers = nullptr);

  /// The ground straight below or above `pos`.
  Relief at(Vec3 pos) const {
    if (curved()) return curved_at({pos.x, pos.z});
    // Starting the sum at 0 keeps the height of level ground from being −0.
    return {{pos.x, 0 + plane_.rise_x * pos.x + plane_.rise_z * pos.z, pos.z}, plane_normal_};
  }

  /// The same as if no bunker had been dug, which is the slope that a golfer stands on.
  Relief undug_at(Vec3 pos) const;
  /// Whether it may have cliffs, and slopes beyond `max_slope`.
  bool is_supplied() const { return plan_.source != nullptr; }
  /// Null if there are none.
  const BunkerFloors* bunkers() const { return bunkers_.get(); }

  /// The acceleration along the normal that keeps a ball of this velocity on the ground: negative over a crest.
  double bend(const Relief& here, Vec3 vel) const { return curved() ? curved_bend(here, vel) : 0; }

  bool level() const { return max_slope_ == 0; }
  bool curved() const { return detail_m_ > 0; }
  /// No slope is steeper, as rise over run.
  double max_slope() const { return max_slope_; }
  /// On curved ground, a length over which a cubic follows the height closely, away from bunkers.
  double detail_m() const { return detail_m_; }
  /// The same for a part of the ground, which is shorter if that has a bunker.
  double detail_m(const Bounds& box) const;

  /// A height and a slope that a part of the ground nowhere exceeds.
  struct Envelope {
    double top = 0;
    double slope = 0;
  };
  Envelope envelope(const Bounds& box) const;
  /// The same as if no bunker had been dug.
  Envelope undug_envelope(const Bounds& box) const;

  /// A height, and its rise for each metre along each axis.
  struct Height {
    double y = 0;
    double rise_x = 0;
    double rise_z = 0;
  };

 private:
  Height height_at(Point point) const;
  Relief curved_at(Point point) const;
  double curved_bend(const Relief& here, Vec3 vel) const;

  TerrainPlan plan_;
  std::shared_ptr<const EnvelopeGrid> envelopes_;  ///< Of a heightmap.
  std::shared_ptr<const BunkerFloors> bunkers_;
  Height plane_;
  Vec3 plane_normal_;
  double undug_slope_ = 0;
  double max_slope_ = 0;
  double detail_m_ = 0;
  double datum_m_ = 0;
};

}  // namespace loftwire::physics
