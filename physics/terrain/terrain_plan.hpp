#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../ground/surface.hpp"
#include "shape.hpp"

namespace loftwire::physics {

enum class TerrainKind : std::uint8_t { flat, plane, bowl, waves, heightmap };

/// The public name of each kind, in the order of the enumeration.
inline constexpr std::array<std::string_view, 5> terrain_kind_names{"flat", "plane", "bowl", "waves", "heightmap"};

/// An endless, even slope.
struct Plane {
  double rise_x_pct = 3;  ///< Uphill down the range.
  double rise_z_pct = 0;  ///< Uphill to the right.
};

/// A round hollow in level ground.
struct Bowl {
  Point centre{150, 0};
  double radius_m = 100;
  double depth_m = 20;
};

/// Mounds and hollows in both directions, with a mound under the origin.
struct Waves {
  double length_m = 50;  ///< From crest to crest along either axis.
  double height_m = 3;   ///< From trough to crest.
};

/// A grey picture of the ground from above. Columns run along x and rows along z.
struct HeightGrid {
  int columns = 0;
  int rows = 0;
  std::vector<std::uint16_t> levels;  ///< Row by row. 0 is black and 65,535 is white.
};

/// A grid of heights, and where it lies.
struct Heightmap {
  std::string file;                        ///< Where the grid came from. The physics never opens it.
  std::shared_ptr<const HeightGrid> grid;  ///< Neither null nor empty, where the terrain is of this kind.
  double pixel_m = 1;                      ///< From one pixel to the next.
  double height_m = 20;                    ///< From black to white.
  std::optional<Point> corner;  ///< Of the first pixel. Unset, the middle of the first column is at the origin.
};

/// Ground that a program of its own keeps, such as a game's. It is asked on the thread that plays the shot.
class GroundSource {
 public:
  virtual ~GroundSource() = default;

  /// It must be finite. The slope is read over 10 cm, and a ball that flies into a cliff is put down at its top or its
  /// foot.
  virtual double height_at(Point point) const = 0;
  /// Nothing where the conditions' own surface lies.
  virtual std::optional<Surface> surface_at(Point point) const = 0;
  /// A ball may miss a bump or a patch that is narrower than this.
  virtual double detail_m() const = 0;
};

/// The shape of the ground, as plain values. Only the member that `kind` names counts.
struct TerrainPlan {
  TerrainKind kind = TerrainKind::flat;
  Plane plane;
  Bowl bowl;
  Waves waves;
  Heightmap heightmap;
  std::shared_ptr<const GroundSource> source;  ///< If set, it stands in for all the rest, and lies below any areas.
};

namespace limits {
inline constexpr double max_slope = 5;         // rise over run, anywhere on a terrain
inline constexpr int max_grid_pixels = 4097;   // along either side
inline constexpr double min_pixel_m = 0.05;    // finer ground costs more steps
inline constexpr double max_place_m = 20'000;  // from the origin, along either axis
}  // namespace limits

}  // namespace loftwire::physics
