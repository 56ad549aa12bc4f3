#pragma once

#include <cmath>
#include <cstddef>

#include "golf/round/round.hpp"
#include "golf/setup.hpp"
#include "physics/trajectory.hpp"

namespace loftwire::analysis {

/// Nobody putts from farther.
inline constexpr double longest_read_m = 60;

/// The putt that drops, or else the one that was found to stop nearest.
struct PuttRead {
  physics::Vec3 start;
  physics::Vec3 cup;
  double line_deg = 0;      ///< The bearing of the cup.
  physics::Launch launch;   ///< Its HLA is from that line.
  double plays_like_m = 0;  ///< How far it would run on a level green.
  physics::Trajectory flight;
  std::size_t flights = 0;  ///< How many were tried.

  double aim_deg() const { return std::remainder(line_deg + launch.hla_deg, 360); }
};

/// For the ball whose turn it is. There must be a turn.
PuttRead read_putt(const golf::Round& round, const physics::Conditions& conditions);
/// On a bay's practice green.
PuttRead read_putt(golf::BaySetup setup);

}  // namespace loftwire::analysis
