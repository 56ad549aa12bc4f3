#pragma once

#include <vector>

#include "physics/conditions.hpp"
#include "play/bag.hpp"
#include "play/lie.hpp"

namespace loftwire::play {

/// A shot as someone with no launch monitor asks for it.
struct Swing {
  Club club = Club::dr;
  double power = 1;    ///< A share of the club's total distance, from 0.01 to 1.
  double aim_deg = 0;  ///< Right of the aim line.
  double shape = 0;    ///< From -1, which curves left, to 1, which curves right.
};

/// What a club of the bag does at full power.
struct ClubRange {
  Club club;
  physics::Launch launch;
  double carry_m = 0;
  double total_m = 0;
};

/// Each club's table of speed against distance, from the real physics. Immutable, so threads may share it.
class ClubTables {
 public:
  /// It takes some milliseconds. The tables are for `table_conditions(conditions)`.
  ClubTables(const Bag& bag, const physics::Conditions& conditions);

  /// Longest first, the putter last.
  const std::vector<ClubRange>& ranges() const;
  /// Any club will do: one that the bag lacks is made from its neighbours.
  physics::Launch launch_of(const Swing& swing) const;
  /// The shortest club that reaches from this lie, or the longest that suits it. On a green, the putter.
  Club club_for(double distance_m, const Lie& lie) const;
};

/// The same air, ball and surface, on level ground with no wind. Equal results can share their tables.
physics::Conditions table_conditions(physics::Conditions conditions);

}  // namespace loftwire::play
