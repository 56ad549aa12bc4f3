#include "envelope.hpp"

#include <algorithm>
#include <cmath>

#include "heightmap.hpp"

namespace loftwire::physics {

EnvelopeGrid::EnvelopeGrid(const Heightmap& map) : corner_(corner_of(map)) {
  constexpr double tile_m = 8;
  const int pixels = std::max(4, static_cast<int>(tile_m / map.pixel_m));
  tiles_per_m_ = 1 / (pixels * map.pixel_m);
  columns_ = (map.grid->columns - 1) / pixels + 1;
  rows_ = (map.grid->rows - 1) / pixels + 1;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      tiles_.push_back(envelope_of(map, column * pixels, row * pixels, pixels));
    }
  }
}

Terrain::Envelope EnvelopeGrid::over(const Bounds& box) const {
  const auto tile = [this](double offset_m, int count) {
    return static_cast<int>(std::min(std::max(0.0, offset_m * tiles_per_m_), count - 1.0));
  };
  const Point low = box.low - corner_;
  const Point high = box.high - corner_;
  Terrain::Envelope all;
  for (int row = tile(low.z, rows_); row <= tile(high.z, rows_); ++row) {
    for (int column = tile(low.x, columns_); column <= tile(high.x, columns_); ++column) {
      const Terrain::Envelope& one = tiles_[static_cast<std::size_t>(row) * columns_ + column];
      all = {std::max(all.top, one.top), std::max(all.slope, one.slope)};
    }
  }
  return all;
}

}  // namespace loftwire::physics
