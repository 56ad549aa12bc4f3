#pragma once

#include "analysis/answers/repertoire.hpp"
#include "analysis/batch_simulator.hpp"
#include "golf/lie.hpp"

namespace loftwire::analysis {

/// Where a ball should land.
struct Target {
  double distance_m = 0;  ///< Over the map.
  double rise_m = 0;      ///< At most `max_target_slope` of that, either way.
  double bearing_deg = 0;
};
inline constexpr double max_target_slope = 0.5;

struct PlaysLike {
  /// What the swing that lands on the target would carry in calm standard air, on the level, from a clean lie.
  double distance_m = 0;
  // Each cause, added in this order. With the target's distance they add up to the one above.
  double air_m = 0;
  double lie_m = 0;
  double rise_m = 0;
  double wind_m = 0;

  AnsweredClub club;
  bool reaches = false;    ///< If not, the club is the longest, and the launch is its full swing.
  physics::Launch launch;  ///< That swing. Its HLA is the aim, right of the target.
  double power = 0;        ///< `distance_m` as a share of what the club's full swing carries there.
};

/// The shortest club whose typical shot, hit straight, gets there.
PlaysLike plays_like(const Repertoire& repertoire, const Target& target, const physics::Conditions& conditions,
                     const golf::Lie& lie, const BatchSimulator& simulator);

/// The speed at which a strike goes a distance from a lie, by one measure. It stays within the accepted range, and so
/// may fall short.
double speed_for(double distance_m, double physics::Outcome::*measure, const physics::Launch& strike,
                 const golf::Lie& lie, const physics::Conditions& conditions, const BatchSimulator& simulator);

}  // namespace loftwire::analysis
