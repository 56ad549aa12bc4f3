// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_HEIGHTMAP_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_HEIGHTMAP_LANES
#undef LOFTWIRE_BATCH_HEIGHTMAP_LANES
#else
#define LOFTWIRE_BATCH_HEIGHTMAP_LANES
#endif

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "physics/batch/lanes.hpp"
#include "physics/terrain/heightmap.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// A height in each lane, and its rise for each metre along each axis.
struct Heights {
  Pack y;
  Pack rise_x;
  Pack rise_z;
};

/// The surface of heightmap.cpp, read at a place in each lane. Single precision is enough because places and heights
/// count from an origin nearby.
class HeightmapLanes {
 public:
  static bool suits(const Heightmap& map) { return map.height_m > 0 && map.grid->columns >= 4 && map.grid->rows >= 4; }

  /// The map must outlive this object.
  HeightmapLanes(const Heightmap& map, Point origin)
      : grid_(*map.grid),
        pixels_per_m_(1 / map.pixel_m),
        metres_per_level_(metres_per_level(map)),
        origin_level_(height_of(map, origin).y / metres_per_level_),
        origin_pixels_(pixels_per_m_ * (origin - corner_of(map))) {}

  /// `at_edge` is set to the lanes that are too near the edge of the map to be read.
  Heights at(const Pack& x, const Pack& z, Lanes& at_edge) const {
    const Taps columns = taps_at(x, origin_pixels_.x, grid_.columns);
    const Taps rows = taps_at(z, origin_pixels_.z, grid_.rows);
    at_edge = !(columns.inside & rows.inside);
    Pixels pixels;
    read(columns.first, rows.first, pixels);
    // Levels count from a nearby one, so that level ground comes out exactly level.
    const Pack base = levels_of(pixels[0])[0];
    Heights sum;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const auto [a, b, c, d] = levels_of(pixels[i]);
      const std::array levels{a - base, b - base, c - base, d - base};
      const Pack level = weighted(columns.weight, levels);
      sum = {sum.y + rows.weight[i] * level, sum.rise_x + rows.weight[i] * weighted(columns.rate, levels),
             sum.rise_z + rows.rate[i] * level};
    }
    const double whole_level = std::floor(origin_level_);
    const double rise_per_level = metres_per_level_ * pixels_per_m_;
    return {metres_per_level_ * (base - whole_level + (sum.y - (origin_level_ - whole_level))),
            rise_per_level * sum.rise_x, rise_per_level * sum.rise_z};
  }

 private:
  /// The four pixels along an axis that count at a place.
  struct Taps {
    Pack first;
    Lanes inside;
    std::array<Pack, 4> weight;
    std::array<Pack, 4> rate;
  };

  Taps taps_at(const Pack& offset_m, double origin_pixels, int count) const {
    const double whole_origin = std::floor(origin_pixels);
    const Pack place = offset_m * pixels_per_m_ + (origin_pixels - whole_origin);
    const Pack whole = floor(place);
    const Pack first = whole + (whole_origin - 1);
    const Lanes inside = (first > -1) & (first < count - 3);
    return {choose(inside, first, 0), inside, spline_weights(place - whole), spline_rates(place - whole)};
  }

  /// Four rows of pixels, each with four neighbours for every lane. Copying them is quicker than a gather.
  using Pixels = std::array<std::array<std::uint16_t, 4 * width>, 4>;

  void read(const Row& column, const Row& row, Pixels& pixels) const {
    const std::size_t columns = grid_.columns;
    const std::uint16_t* levels = grid_.levels.data();
    for (std::size_t lane = 0; lane < width; ++lane) {
      const std::uint16_t* first = levels + row.whole(lane) * columns + column.whole(lane);
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) std::memcpy(&pixels[i][4 * lane], first + i * columns, 4 * sizeof *first);
    }
  }

  static std::array<Pack, 4> levels_of(const Pixels::value_type& row) {
    const hn::Rebind<std::uint16_t, Tag> tag;
    using Levels = hn::Vec<decltype(tag)>;
    const auto real = [](Levels levels) {
      return hn::ConvertTo(Tag(), hn::PromoteTo(hn::RebindToSigned<Tag>(), levels));
    };
    // They are named, since g++ for arm64 cannot construct an array of vectors.
    Levels a, b, c, d, p, q, r, s;  // NOLINT(readability-isolate-declaration)
    hn::LoadInterleaved4(tag, row.data(), a, b, c, d);
    hn::LoadInterleaved4(tag, row.data() + 4 * half_width, p, q, r, s);
    return {Pack{real(a), real(p)}, Pack{real(b), real(q)}, Pack{real(c), real(r)}, Pack{real(d), real(s)}};
  }

  const HeightGrid& grid_;
  double pixels_per_m_;
  double metres_per_level_;
  double origin_level_;
  Point origin_pixels_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
