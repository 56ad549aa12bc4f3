#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "../ball.hpp"
#include "../ground/surface.hpp"
#include "obstacles.hpp"
#include "shape.hpp"
#include "terrain.hpp"

namespace loftwire::physics {

/// A part of the map with a surface of its own.
struct Area {
  Surface surface = Surface::green;
  Shape shape;
};

inline constexpr int pin_set_count = 4;
inline constexpr std::uint8_t every_pin_set = (1U << pin_set_count) - 1;

constexpr bool is_in_set(std::uint8_t pin_sets, int pin_set) { return ((pin_sets >> pin_set) & 1) != 0; }

/// A hole in the ground.
struct Cup {
  Point centre;
  double diameter_m = golf_cup_m;
  std::uint8_t pin_sets = every_pin_set;  ///< A bit for each set in which it is open. In the others it is turf.

  Circle rim() const { return {centre, diameter_m / 2}; }
};

/// All that is fixed about a place to play, as plain values.
struct LandscapePlan {
  TerrainPlan terrain;
  std::vector<Area> areas;  ///< Later ones lie on top of earlier ones.
  std::vector<Cup> cups;
  double bunker_depth_m = 0;  ///< How far the floors of its sand areas lie below the ground around them.
  std::vector<Tree> trees;
  std::vector<Building> buildings;
  bool flagsticks = false;  ///< Whether one stands in each open cup.

  bool has_solids() const { return !trees.empty() || !buildings.empty() || (flagsticks && !cups.empty()); }
};

class MapIndex;
class SolidIndex;

/// A plan made ready to play on. Immutable, so every shot and thread may share one.
class Landscape {
 public:
  explicit Landscape(LandscapePlan plan = {});

  const LandscapePlan& plan() const { return plan_; }
  const Terrain& terrain() const { return terrain_; }
  /// Null if it has nothing solid.
  const SolidIndex* solids() const { return solids_.get(); }
  /// Each surface that some area has, once.
  const std::vector<Surface>& surfaces() const { return surfaces_; }
  /// Whether it has no areas, no cups and no GroundSource.
  bool bare() const { return plan_.areas.empty() && plan_.cups.empty() && !plan_.terrain.source; }

  /// That of the topmost area at `point`, if there is one.
  std::optional<Surface> surface_at(Point point) const;
  /// The cup whose rim is around `point`, open or not, or null.
  const Cup* cup_at(Point point) const;
  /// The share of the straight way at which it first meets the edge of an area or a cup, or 1 if it meets none.
  double first_edge(Point from, Point to) const;

 private:
  LandscapePlan plan_;
  std::shared_ptr<const MapIndex> index_;  ///< Null if it has neither areas nor cups.
  Terrain terrain_;
  std::shared_ptr<const SolidIndex> solids_;
  std::vector<Surface> surfaces_;
};

/// Level ground with no areas and no cups. It is always the same object.
const std::shared_ptr<const Landscape>& flat_landscape();

/// Makes a plan ready. One that adds nothing to level ground gives `flat_landscape()`.
std::shared_ptr<const Landscape> landscape_of(LandscapePlan plan);

}  // namespace loftwire::physics
