#pragma once

#include <vector>

#include "golf/bag.hpp"
#include "golf/lie.hpp"
#include "physics/conditions.hpp"

namespace loftwire::golf {

/// A shot as someone with no launch monitor asks for it.
struct Swing {
  Club club = Club::dr;
  double power = 1;    ///< A share of the club's total distance, from 0.01 to 1.
  double aim_deg = 0;  ///< Right of the aim line.
  double shape = 0;    ///< From -1, which curves left, to 1, which curves right.
};

inline constexpr double min_power = 0.01;

/// What a club of the bag does at full power.
struct ClubRange {
  Club club;
  physics::Launch launch;
  double carry_m = 0;
  double total_m = 0;
};

/// One row of a club's table.
struct SpeedAndDistance {
  double speed_mps = 0;
  double total_m = 0;
};

/// Each club's table of speed against distance, from the real physics. Immutable, so threads may share it.
class ClubTables {
 public:
  /// It takes some milliseconds. The tables are for `table_conditions(conditions)`.
  ClubTables(const Bag& bag, const physics::Conditions& conditions);

  /// The bag's own clubs: longest first, the putter last.
  const std::vector<ClubRange>& ranges() const { return ranges_; }
  /// Here and below any club will do: one that the bag lacks is made from its neighbours.
  const ClubRange& range_of(Club club) const { return table(club).full; }
  /// By rising speed, from rest to the full swing.
  const std::vector<SpeedAndDistance>& rows_of(Club club) const { return table(club).rows; }

  /// Read from the table, and then checked by flying it, which takes some tens of microseconds.
  physics::Launch launch_of(const Swing& swing) const;
  /// Read from the table alone, for a caller who will fly it and adjust.
  physics::Launch estimate(const Swing& swing) const;
  /// The shortest club that reaches from this lie, or the longest that suits it. On a green, the putter.
  Club club_for(double distance_m, const Lie& lie) const;

 private:
  struct Table {
    ClubRange full;
    std::vector<SpeedAndDistance> rows;
  };

  const Table& table(Club club) const { return tables_.at(static_cast<std::size_t>(club)); }

  physics::Conditions conditions_;
  std::vector<Table> tables_;  ///< For every club, in the order of the enumeration.
  std::vector<ClubRange> ranges_;
};

/// Whether a golfer would play a full shot with the club from there.
bool suits(Club club, physics::Surface surface);

/// The same air, ball and surface, on level ground with no wind. Equal results can share their tables.
physics::Conditions table_conditions(physics::Conditions conditions);

}  // namespace loftwire::golf
