#pragma once

#include <vector>

#include "terrain.hpp"

namespace loftwire::physics {

/// How high and how steep a heightmap gets in each tile of its pixels, so that a flight need look at the ground only
/// where it might meet it.
class EnvelopeGrid {
 public:
  explicit EnvelopeGrid(const Heightmap& map);

  /// Its top counts from black.
  Terrain::Envelope over(const Bounds& box) const;

 private:
  Point corner_;
  double tiles_per_m_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Terrain::Envelope> tiles_;
};

}  // namespace loftwire::physics
