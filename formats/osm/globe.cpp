#include "formats/osm/globe.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/error.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::osm {
namespace {

using physics::units::degree;

constexpr double equator_radius_m = 6'378'137;
constexpr double eccentricity_squared = 0.00669437999014;
constexpr double metres_per_degree = 111'200;
constexpr const char* swap_advice =
    "GeoJSON puts longitude first; swap them with: ogr2ogr -ct \"+proj=axisswap +order=2,1\" out.geojson in.geojson";

// From the centre of the Earth, with x through longitude 0 and z through the north pole. With N = a/√(1 − e²·sin²φ):
//   (N·cos φ·cos λ,  N·cos φ·sin λ,  N·(1 − e²)·sin φ)
physics::Vec3 earth_centred(Point place) {
  const double sine = std::sin(place.z * degree);
  const double normal_m = equator_radius_m / std::sqrt(1 - eccentricity_squared * sine * sine);
  const double from_axis_m = normal_m * std::cos(place.z * degree);
  return {from_axis_m * std::cos(place.x * degree), from_axis_m * std::sin(place.x * degree),
          normal_m * (1 - eccentricity_squared) * sine};
}

}  // namespace

void check_degrees(Point place) {
  if (std::abs(place.x) <= 360 && std::abs(place.z) <= 90) return;
  const std::string position = fmt::format("[{:.9g}, {:.9g}]", place.x, place.z);
  if (std::abs(place.x) <= 90 && std::abs(place.z) <= 180) {
    throw InputError(fmt::format("{} looks like latitude and then longitude. {}", position, swap_advice));
  }
  throw InputError(position +
                   " is not a longitude and a latitude in degrees. If the file is projected, convert it with: "
                   "ogr2ogr -t_srs EPSG:4326 out.geojson in.geojson");
}

// Greens are as wide as they are long, on the whole. With the axes swapped they seem narrower from east to west, by
// cos(latitude)·cos(longitude).
void check_axis_order(const std::vector<Feature>& features, Notes& notes) {
  std::vector<double> ratios;
  Point place;
  for (const Feature& feature : features) {
    const Point size = feature.box.high - feature.box.low;
    if (!feature.is(Kind::green) || size.x <= 0 || size.z <= 0) continue;
    ratios.push_back(size.x / size.z);
    place = feature.middle();
  }
  if (ratios.empty() || std::abs(place.x) > 90) return;
  std::ranges::sort(ratios);
  const double as_given = ratios[ratios.size() / 2] * std::cos(place.z * degree);
  const double if_swapped = std::cos(place.x * degree) / ratios[ratios.size() / 2];
  if (as_given > 0.65 || if_swapped < 0.7 || if_swapped > 1.4) return;
  const std::string doubt = "Latitude and longitude seem to be swapped: the greens are squeezed from east to west";
  if (place.z < -60 || place.z > 72) {
    throw InputError(fmt::format("{}, and lie near a pole, at latitude {:.1f}. {}", doubt, place.z, swap_advice));
  }
  if (ratios.size() >= 6) notes.add(fmt::format("{}. {}", doubt, swap_advice));
}

double longitude_near(double longitude, double other) {
  return longitude - 360 * std::round((longitude - other) / 360);
}

double metres_apart(Point a, Point b) {
  return metres_per_degree * distance({}, Point{(b.x - a.x) * std::cos((a.z + b.z) / 2 * degree), b.z - a.z});
}

Bounds with_margin(const Bounds& places, double margin_m) {
  const double north = margin_m / metres_per_degree;
  const Point margin{north / std::max(std::cos(middle_of(places).z * degree), 1e-4), north};
  return {places.low - margin, places.high + margin};
}

// The globe is turned to put the origin on longitude 0, where east is +y.
Projection::Projection(Point origin)
    : longitude_(origin.x),
      origin_(earth_centred({0, origin.z})),
      south_{std::sin(origin.z * degree), 0, -std::cos(origin.z * degree)},
      up_{std::cos(origin.z * degree), 0, std::sin(origin.z * degree)} {}

Point Projection::to_metres(Point place) const {
  const physics::Vec3 offset = earth_centred({place.x - longitude_, place.z}) - origin_;
  return golf::to_centimetres({offset.y, dot(offset, south_)});
}

Line Projection::to_metres(Line places, std::size_t most) const {
  if (places.empty()) return places;
  for (Point& place : places) place = to_metres(place);
  return thinned(std::move(places), 0.05, most);
}

Point Projection::to_place(Point point) const {
  const double drop_m = inner(point, point) / (2 * equator_radius_m);
  const physics::Vec3 at = origin_ + physics::Vec3{0, point.x, 0} + point.z * south_ - drop_m * up_;
  return {longitude_ + std::atan2(at.y, at.x) / degree,
          std::atan2(at.z, (1 - eccentricity_squared) * std::hypot(at.x, at.y)) / degree};
}

}  // namespace loftwire::formats::osm
