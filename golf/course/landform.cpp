#include "golf/course/landform.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

#include "golf/course/distance_gauge.hpp"
#include "golf/course/lattice_noise.hpp"
#include "golf/course/outline.hpp"
#include "physics/terrain/heightmap.hpp"
#include "physics/terrain/terrain.hpp"

namespace loftwire::golf {
namespace {

using physics::Bounds;
using physics::Point;

// A height is a blend of the pixels up to two away, so a pad must level this far beyond its edge.
constexpr double pad_margin_pixels = 2;

// From 1 at 0 to 0 at 1 and beyond, and level at both ends.
double fade(double share) { return share >= 1 ? 0 : 1 - share * share * (3 - 2 * share); }

double lattice_height(int seed, double column, double row) { return lattice_noise(seed, column, row) - 0.5; }

// Value noise, on a lattice that is turned so that its rows do not show along the axes.
double undulation_at(const Undulation& form, Point point) {
  constexpr Point along{0.8, 0.6};
  const double u = 2 * inner(along, point) / form.length_m;
  const double v = 2 * outer(along, point) / form.length_m;
  const double column = std::floor(u);
  const double row = std::floor(v);
  const auto mix = [](double from, double to, double share) { return to + (from - to) * fade(share); };
  const auto across = [&](double at) {
    return mix(lattice_height(form.seed, column, at), lattice_height(form.seed, column + 1, at), u - column);
  };
  return form.height_m * mix(across(row), across(row + 1), v - row);
}

// All that a landform may change, and how many corners it looks at for each pixel there.
struct Reach {
  Bounds box;
  std::size_t corners = 1;
};

Reach reach_around(const physics::Shape& shape, double margin_m) {
  Reach reach{grown(bounds_of(shape), margin_m)};
  if (const auto* polygon = std::get_if<physics::Polygon>(&shape)) reach.corners = corners_in(*polygon);
  return reach;
}

Reach reach_of(const Ridge& form, const Earthworks& /*works*/) {
  return reach_around(physics::Polygon{form.line}, form.radius_m);
}
Reach reach_of(const Undulation& /*form*/, const Earthworks& works) { return {works.extent, 4}; }
Reach reach_of(const Shelf& form, const Earthworks& /*works*/) { return reach_around(form.shape, form.blend_m); }
Reach reach_of(const Pad& form, const Earthworks& works) {
  return reach_around(form.shape, form.blend_m + pad_margin_pixels * works.pixel_m);
}

// The pixels inside a box, from the first up to but not including the end.
struct PixelWindow {
  int first_column;
  int end_column;
  int first_row;
  int end_row;

  double pixels() const { return static_cast<double>(end_column - first_column) * (end_row - first_row); }
};

PixelWindow window_of(const Bounds& box, const Earthworks& works) {
  const Point size = works.extent.high - works.extent.low;
  const Point low = box.low - works.extent.low;
  const Point high = box.high - works.extent.low;
  const auto pixel = [&](double offset_m, double size_m) {
    return static_cast<int>(std::clamp(offset_m, 0.0, size_m) / works.pixel_m);
  };
  return {pixel(low.x, size.x), pixel(high.x, size.x) + 1, pixel(low.z, size.z), pixel(high.z, size.z) + 1};
}

// The heights of the pixels, while the earth is being moved.
class Site {
 public:
  Site(const physics::Terrain& base, const Earthworks& works)
      : works_(works), whole_(window_of(works.extent, works)), heights_(static_cast<std::size_t>(whole_.pixels())) {
    each_pixel(works.extent, [&](Point place, double& y) { y = base.at({place.x, 0, place.z}).point.y; });
  }

  // The works must have the map's own grid.
  Site(const physics::Heightmap& map, const Earthworks& works) : works_(works), whole_(window_of(works.extent, works)) {
    heights_.reserve(map.grid->levels.size());
    for (const std::uint16_t level : map.grid->levels) heights_.push_back(level / 65'535.0 * map.height_m);
  }

  physics::Heightmap worked() {
    for (const Landform& landform : works_.landforms) std::visit([&](const auto& each) { add(each); }, landform);
    return heightmap();
  }

 private:
  void add(const Ridge& form) {
    DistanceGauge gauge(form.line);
    each_pixel(reach_of(form, works_).box,
               [&](Point place, double& y) { y += form.height_m * fade(gauge.at(place) / form.radius_m); });
  }

  void add(const Undulation& form) {
    each_pixel(works_.extent, [&](Point place, double& y) { y += undulation_at(form, place); });
  }

  void add(const Shelf& form) {
    DistanceGauge gauge(form.shape);
    each_pixel(reach_of(form, works_).box,
               [&](Point place, double& y) { y += form.raise_m * fade(gauge.at(place) / form.blend_m); });
  }

  void add(const Pad& form) {
    const Bounds box = bounds_of(form.shape);
    const Point middle = 0.5 * (box.low + box.high);
    const Point rise{form.tilt.rise_x_pct / 100, form.tilt.rise_z_pct / 100};
    const double level = mean_height(box) + form.raise_m;
    DistanceGauge gauge(form.shape);
    each_pixel(reach_of(form, works_).box, [&](Point place, double& y) {
      const double beyond = std::max(0.0, gauge.at(place) - pad_margin_pixels * works_.pixel_m);
      y = std::lerp(y, level + inner(rise, place - middle), fade(beyond / form.blend_m));
    });
  }

  physics::Heightmap heightmap() const {
    const auto [low, high] = std::ranges::minmax(heights_);
    const double height_m = std::ceil(high - low);
    const double levels_per_m = height_m > 0 ? 65'535 / height_m : 0;
    physics::HeightGrid grid{whole_.end_column, whole_.end_row};
    grid.levels.reserve(heights_.size());
    for (const double y : heights_)
      grid.levels.push_back(static_cast<std::uint16_t>(std::lround((y - low) * levels_per_m)));
    return {.grid = std::make_shared<const physics::HeightGrid>(std::move(grid)),
            .pixel_m = works_.pixel_m,
            .height_m = height_m,
            .corner = works_.extent.low};
  }

  template <typename Visit>
  void each_pixel(const Bounds& box, Visit visit) {
    const PixelWindow window = window_of(box, works_);
    for (int row = window.first_row; row < window.end_row; ++row) {
      for (int column = window.first_column; column < window.end_column; ++column) {
        visit(works_.extent.low + Point{column * works_.pixel_m, row * works_.pixel_m},
              heights_[static_cast<std::size_t>(row) * whole_.end_column + column]);
      }
    }
  }

  double mean_height(const Bounds& box) {
    double sum = 0;
    each_pixel(box, [&](Point /*place*/, double y) { sum += y; });
    return sum / window_of(box, works_).pixels();
  }

  const Earthworks& works_;
  PixelWindow whole_;
  std::vector<double> heights_;
};

}  // namespace

double pixels_of(const Earthworks& works) { return window_of(works.extent, works).pixels(); }

double work_of(const Earthworks& works) {
  double work = 0;
  for (const Landform& landform : works.landforms) {
    const Reach reach = std::visit([&](const auto& form) { return reach_of(form, works); }, landform);
    work += window_of(reach.box, works).pixels() * static_cast<double>(reach.corners);
  }
  return work;
}

physics::TerrainPlan bake(const physics::TerrainPlan& base, const Earthworks& works) {
  return {.kind = physics::TerrainKind::heightmap, .heightmap = Site(physics::Terrain(base), works).worked()};
}

physics::Heightmap reworked(const physics::Heightmap& map, std::vector<Landform> landforms) {
  const Point corner = corner_of(map);
  const Point size = map.pixel_m * Point{map.grid->columns - 0.5, map.grid->rows - 0.5};
  const Earthworks works{std::move(landforms), {corner, corner + size}, map.pixel_m};
  return Site(map, works).worked();
}

}  // namespace loftwire::golf
