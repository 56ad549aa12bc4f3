#pragma once

#include <string>
#include <vector>

#include "physics/conditions.hpp"

/// What is known of bounce and run. docs/accuracy.md gives the sources.
namespace loftwire::analysis {

/// One figure that the ground should give, and what it gives.
struct GroundCheck {
  std::string what;  ///< With its unit.
  double wanted = 0;
  double got = 0;
  double tolerance = 1;  ///< The miss that counts as agreement.
};
using GroundChecks = std::vector<GroundCheck>;

/// The first rebound against bounces that were filmed on a natural tee, from a pitch to a drive. Each landing has three
/// checks: the upward speed, the forward speed and the spin.
GroundChecks filmed_bounces(const physics::Conditions& conditions);
/// Runs on a firm range, against the USGA's line.
GroundChecks firm_range_runs(const physics::Conditions& conditions);
/// Strokes of every length on a firm fairway. That they run a third farther than on a normal one is an estimate.
GroundChecks runs_beyond_normal(const physics::Conditions& conditions);
/// The first hop on a firm green, against the USGA's line, and the spin that it takes.
GroundChecks firm_green_hops(const physics::Conditions& conditions);
/// A 7 iron's run on a green at Stimp 12, at the firmness of the conditions.
GroundChecks green_runs(const physics::Conditions& conditions);
/// Chips and approaches on a green at Stimp 10. Nobody has measured these, so they are held to release 1.0, whose runs
/// agree with golfers' rules of thumb.
GroundChecks short_game_runs(const physics::Conditions& conditions);

}  // namespace loftwire::analysis
