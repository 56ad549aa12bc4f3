#pragma once

#include <array>

#include "terrain.hpp"

namespace loftwire::physics {

inline double metres_per_level(const Heightmap& map) { return map.height_m / 65'535; }

/// The weights of four pixels in a row, at a share t of the way from the second to the third. With s = 1 − t they are
///   s³/6      (4 − 6·t² + 3·t³)/6      (4 − 6·s² + 3·s³)/6      t³/6
/// `Real` is a number, or a pack of SIMD lanes.
template <class Real>
inline std::array<Real, 4> spline_weights(const Real& t) {
  const Real s = 1 - t;
  return {s * s * s * (1.0 / 6), 2.0 / 3 - t * t * (1 - t * 0.5), 2.0 / 3 - s * s * (1 - s * 0.5),
          t * t * t * (1.0 / 6)};
}

/// How those weights change for each pixel moved.
template <class Real>
inline std::array<Real, 4> spline_rates(const Real& t) {
  const Real s = 1 - t;
  return {-s * s * 0.5, t * (1.5 * t - 2), s * (2 - 1.5 * s), t * t * 0.5};
}

template <class Real>
inline Real weighted(const std::array<Real, 4>& weights, const std::array<Real, 4>& values) {
  return (weights[0] * values[0] + weights[1] * values[1]) + (weights[2] * values[2] + weights[3] * values[3]);
}

/// The height above black, on a smooth surface over the pixels. Beyond an edge, the edge's heights carry on outwards.
Terrain::Height height_of(const Heightmap& map, Point point);

/// Of this surface over the square that reaches `pixels` along both axes from a pixel, and outwards from any edge in
/// it.
Terrain::Envelope envelope_of(const Heightmap& map, int column, int row, int pixels);

/// Where the first pixel lies.
Point corner_of(const Heightmap& map);

}  // namespace loftwire::physics
