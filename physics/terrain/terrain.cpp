#include "terrain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "bunker_floors.hpp"
#include "envelope.hpp"
#include "heightmap.hpp"

namespace loftwire::physics {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

Vec3 normal_of(const Terrain::Height& height) { return direction({0 - height.rise_x, 1, 0 - height.rise_z}); }

// At a distance r from the centre, inside the radius R. It is level at the bottom and at the rim.
//   y = −depth·(1 − r²/R²)²      steepest, at 8/√27·depth/R, where r = R/√3
Terrain::Height height_of(const Bowl& bowl, Point point) {
  const auto [x, z] = point - bowl.centre;
  const double per_area = 1 / (bowl.radius_m * bowl.radius_m);
  const double inside = std::max(0.0, 1 - (x * x + z * z) * per_area);
  const double rise = 4 * bowl.depth_m * inside * per_area;
  return {-bowl.depth_m * inside * inside, rise * x, rise * z};
}

//   y = ½·height·cos kx·cos kz      k = 2π/length
Terrain::Height height_of(const Waves& waves, Point point) {
  const double k = 2 * std::numbers::pi / waves.length_m;
  const double amplitude = waves.height_m / 2;
  const double cos_x = std::cos(k * point.x);
  const double cos_z = std::cos(k * point.z);
  return {amplitude * cos_x * cos_z, -amplitude * k * std::sin(k * point.x) * cos_z,
          -amplitude * k * cos_x * std::sin(k * point.z)};
}

Terrain::Height height_of(const GroundSource& source, Point point) {
  constexpr double reach_m = 0.05;
  const auto rise = [&](Point step) {
    const double slope = (source.height_at(point + step) - source.height_at(point - step)) / (2 * reach_m);
    return std::clamp(slope, -limits::max_slope, limits::max_slope);
  };
  return {source.height_at(point), rise({reach_m, 0}), rise({0, reach_m})};
}

}  // namespace

Terrain::Terrain(TerrainPlan plan, std::shared_ptr<const BunkerFloors> bunkers)
    : plan_(std::move(plan)), bunkers_(std::move(bunkers)) {
  if (plan_.source) {
    undug_slope_ = limits::max_slope;
    max_slope_ = undug_slope_ + (bunkers_ ? bunkers_->max_slope() : 0);
    detail_m_ = plan_.source->detail_m();
    return;
  }
  switch (plan_.kind) {
    case TerrainKind::flat: break;
    case TerrainKind::plane:
      plane_ = {0, plan_.plane.rise_x_pct / 100, plan_.plane.rise_z_pct / 100};
      max_slope_ = std::hypot(plane_.rise_x, plane_.rise_z);
      break;
    case TerrainKind::bowl:
      max_slope_ = 8 / std::sqrt(27.0) * plan_.bowl.depth_m / plan_.bowl.radius_m;
      detail_m_ = std::min(plan_.bowl.radius_m / 48, 2.0);
      break;
    case TerrainKind::waves:
      max_slope_ = std::numbers::pi * plan_.waves.height_m / plan_.waves.length_m;
      detail_m_ = std::min(plan_.waves.length_m / 32, 2.0);
      break;
    case TerrainKind::heightmap:
      envelopes_ = std::make_shared<const EnvelopeGrid>(plan_.heightmap);
      max_slope_ = envelopes_->over({{-endless, -endless}, {endless, endless}}).slope;
      detail_m_ = std::min(plan_.heightmap.pixel_m / 2, 2.0);
      break;
  }
  plane_normal_ = normal_of(plane_);
  datum_m_ = height_at({}).y;
  undug_slope_ = max_slope_;
  if (!bunkers_) return;
  max_slope_ += bunkers_->max_slope();
  if (!curved()) detail_m_ = 2;
}

Terrain::Envelope Terrain::undug_envelope(const Bounds& box) const {
  const Envelope undug =
      envelopes_ ? envelopes_->over(box) : Envelope{undug_slope_ == 0 ? datum_m_ : endless, undug_slope_};
  return {undug.top - datum_m_, undug.slope};
}

Terrain::Envelope Terrain::envelope(const Bounds& box) const {
  const Envelope undug = undug_envelope(box);
  return {undug.top, undug.slope + (bunkers_ && bunkers_->meets(box) ? bunkers_->max_slope() : 0)};
}

double Terrain::detail_m(const Bounds& box) const {
  return bunkers_ && bunkers_->meets(box) ? std::min(detail_m_, BunkerFloors::pixel_m) : detail_m_;
}

Terrain::Height Terrain::height_at(Point point) const {
  if (plan_.source) [[unlikely]]
    return height_of(*plan_.source, point);
  switch (plan_.kind) {
    case TerrainKind::bowl: return height_of(plan_.bowl, point);
    case TerrainKind::waves: return height_of(plan_.waves, point);
    case TerrainKind::heightmap: return height_of(plan_.heightmap, point);
    default: return {0 + plane_.rise_x * point.x + plane_.rise_z * point.z, plane_.rise_x, plane_.rise_z};
  }
}

Relief Terrain::undug_at(Vec3 pos) const {
  const Height height = height_at({pos.x, pos.z});
  return {{pos.x, height.y - datum_m_, pos.z}, normal_of(height)};
}

Relief Terrain::curved_at(Point point) const {
  Height height = height_at(point);
  if (bunkers_) {
    const Height dug = bunkers_->at(point);
    height = {height.y + dug.y, height.rise_x + dug.rise_x, height.rise_z + dug.rise_z};
  }
  return {{point.x, height.y - datum_m_, point.z}, normal_of(height)};
}

// Staying on the ground keeps v·n at 0, so n·dv/dt = −v·dn/dt. The normal's rate is read a millimetre ahead.
double Terrain::curved_bend(const Relief& here, Vec3 vel) const {
  constexpr double ahead_m = 1e-3;
  const Vec3 turn = at(here.point + ahead_m * direction(vel)).normal - here.normal;
  return -dot(vel, turn) * length(vel) / ahead_m;
}

}  // namespace loftwire::physics
