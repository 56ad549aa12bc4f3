#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "../maths/vec3.hpp"
#include "../units.hpp"

namespace loftwire::physics {

/// A level wind. It is steady and the same at every height unless it has shear or gusts.
struct Wind {
  double speed_mps = 0;  ///< The mean, 10 m above the start of the shot, as a forecast gives it.
  double from_deg = 0;   ///< In world axes: from 0 is a headwind down the range, from 90 blows from the right.
  double shear = 0;      ///< The exponent of its growth with height. More tells on high shots and spares low ones.
  double gust_pct = 0;   ///< The standard deviation of its speed, as a share of the mean.
  int seed = 0;          ///< Picks the gusts. Not negative.

  bool operator==(const Wind&) const = default;
};

/// The mean velocity of the air over the ground.
inline Vec3 velocity(const Wind& wind) {
  const double from = wind.from_deg * units::degree;
  return -wind.speed_mps * Vec3{std::cos(from), 0, std::sin(from)};
}

/// The same wind with the gusts of its nth shot. A wind without gusts is unchanged.
Wind for_shot(Wind wind, std::int64_t shot);

/// The wind that one shot meets, at each height and moment.
class WindField {
 public:
  /// Heights count from `start_y`.
  explicit WindField(const Wind& wind = {}, double start_y = 0);

  bool steady() const { return shear_ == 0 && gust_ == 0; }
  Vec3 mean() const { return mean_; }

  /// At the height `y`, without the gusts.
  Vec3 mean_at(double y) const;

  /// The velocity of the air at height `y`, `t` seconds after the strike.
  Vec3 at(double t, double y) const { return steady() ? mean_ : varying_at(t, y); }

 private:
  /// One sine wave of the gusts.
  struct Eddy {
    double rad_per_s = 0;
    double phase_rad = 0;
  };
  using Eddies = std::array<Eddy, 4>;

  static double swell(const Eddies& eddies, double t);
  double growth_at(double y) const;
  Vec3 varying_at(double t, double y) const;

  Vec3 mean_;
  double start_y_;
  double shear_;
  double gust_;
  Eddies along_;
  Eddies across_;
};

}  // namespace loftwire::physics
