#pragma once

#include <vector>

#include "formats/osm/feature.hpp"
#include "formats/osm/notes.hpp"
#include "physics/maths/vec3.hpp"

/// A `place` is a Point in degrees: x is its longitude and z its latitude.
namespace loftwire::formats::osm {

/// Throws InputError, with advice, if it cannot be a place.
void check_degrees(Point place);

/// Tells from the shapes of greens whether latitude came first. Throws InputError where that is all but certain.
void check_axis_order(const std::vector<Feature>& features, Notes& notes);

/// The same meridian, within half a turn of `other`.
double longitude_near(double longitude, double other);

/// Within 1% for places a few kilometres apart.
double metres_apart(Point a, Point b);
/// A box of places with about `margin_m` more on every side.
Bounds with_margin(const Bounds& places, double margin_m);

/// The plane that touches the WGS 84 ellipsoid at one place. East is +x and north is −z, so that with y up nothing is
/// mirrored. Within 10 km, lengths are true to two parts in a million at any latitude.
class Projection {
 public:
  explicit Projection(Point origin);

  /// To the centimetre, which is as fine as OpenStreetMap goes.
  Point to_metres(Point place) const;
  /// Thinned to at most `most` points.
  Line to_metres(Line places, std::size_t most) const;
  Bounds to_metres(const Bounds& places) const { return Bounds::around(to_metres(places.low), to_metres(places.high)); }
  Point to_place(Point point) const;

 private:
  double longitude_;
  physics::Vec3 origin_;
  physics::Vec3 south_;
  physics::Vec3 up_;
};

}  // namespace loftwire::formats::osm
