#include "golf/course/landform.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

#include "golf/course/distance_gauge.hpp"
#include "golf/course/outline.hpp"
#include "physics/terrain/terrain.hpp"

namespace loftwire::golf {
namespace {

using physics::Bounds;
using physics::Point;

// A height is a blend of the pixels up to two away, so a pad must level this far beyond its edge.
constexpr double pad_margin_pixels = 2;

// From 1 at 0 to 0 at 1 and beyond, and level at both ends.
double fade(double share) { return share >= 1 ? 0 : 1 - share * share * (3 - 2 * share); }

// From −½ to ½, by the finaliser of MurmurHash3, so that it is the same on every machine.
double lattice_height(int seed, double column, double row) {
  const auto bits = [](double whole) { return static_cast<std::uint32_t>(static_cast<std::int32_t>(whole)); };
  std::uint32_t hash = bits(seed) * 0x9E3779B1U + bits(column) * 0x7FEB352DU + bits(row) * 0x846CA68BU;
  hash = (hash ^ (hash >> 16U)) * 0x85EBCA6BU;
  hash = (hash ^ (hash >> 13U)) * 0xC2B2AE35U;
  return (hash ^ (hash >> 16U)) / 0x1p32 - 0.5;
}

// Value noise, on a lattice that is turned so that its rows do not show along the axes.
double undulation_at(const Undulation& binder, Point point) {
  constexpr Point along{0.8, 0.6};
  const double u = 2 * inner(along, point) / binder.length_m;
  const double v = 2 * outer(along, point) / binder.length_m;
  const double column = std::floor(u);
  const double row = std::floor(v);
  const auto mix = [](double from, double to, double share) { return to + (from - to) * fade(share); };
  const auto across = [&](double at) {
    return mix(lattice_height(binder.seed, column, at), lattice_height(binder.seed, column + 1, at), u - column);
  };
  return binder.height_m * mix(across(row), across(row + 1), v - row);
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

Reach reach_of(const Ridge& binder, const Earthworks& /*works*/) {
  return reach_around(physics::Polygon{binder.line}, binder.radius_m);
}
Reach reach_of(const Undulation& /*binder*/, const Earthworks& works) { return {works.extent, 4}; }
Reach reach_of(const Shelf& binder, const Earthworks& /*works*/) { return reach_around(binder.shape, binder.blend_m); }
Reach reach_of(const Pad& binder, const Earthworks& works) {
  return reach_around(binder.shape, binder.blend_m + pad_margin_pixels * works.pixel_m);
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

  void add(const Ridge& binder) {
    DistanceGauge gauge(binder.line);
    each_pixel(reach_of(binder, works_).box,
               [&](Point place, double& y) { y += binder.height_m * fade(gauge.at(place) / binder.radius_m); });
  }

  void add(const Undulation& binder) {
    each_pixel(works_.extent, [&](Point place, double& y) { y += undulation_at(binder, place); });
  }

  void add(const Shelf& binder) {
    DistanceGauge gauge(binder.shape);
    each_pixel(reach_of(binder, works_).box,
               [&](Point place, double& y) { y += binder.raise_m * fade(gauge.at(place) / binder.blend_m); });
  }

  void add(const Pad& binder) {
    const Bounds box = bounds_of(binder.shape);
    const Point middle = 0.5 * (box.low + box.high);
    const Point rise{binder.tilt.rise_x_pct / 100, binder.tilt.rise_z_pct / 100};
    const double level = mean_height(box) + binder.raise_m;
    DistanceGauge gauge(binder.shape);
    each_pixel(reach_of(binder, works_).box, [&](Point place, double& y) {
      const double beyond = std::max(0.0, gauge.at(place) - pad_margin_pixels * works_.pixel_m);
      y = std::lerp(y, level + inner(rise, place - middle), fade(beyond / binder.blend_m));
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

 private:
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
    const Reach reach = std::visit([&](const auto& binder) { return reach_of(binder, works); }, landform);
    work += window_of(reach.box, works).pixels() * static_cast<double>(reach.corners);
  }
  return work;
}

physics::TerrainPlan bake(const physics::TerrainPlan& base, const Earthworks& works) {
  Site site(physics::Terrain(base), works);
  for (const Landform& landform : works.landforms) std::visit([&](const auto& binder) { site.add(binder); }, landform);
  return {.kind = physics::TerrainKind::heightmap, .heightmap = site.heightmap()};
}

}  // namespace loftwire::golf
