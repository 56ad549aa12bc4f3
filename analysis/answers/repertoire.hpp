#pragma once

#include <span>
#include <vector>

#include "analysis/stats/stats.hpp"
#include "golf/bag.hpp"

namespace loftwire::analysis {

/// How a player hits one club.
struct ClubHabit {
  golf::Club club = golf::Club::dr;
  bool own = false;                       ///< Their real shots. If not, they are scattered about the bag's launch.
  std::vector<physics::Launch> launches;  ///< Mishits included.

  /// The median of each measure.
  physics::Launch typical() const;
};

/// All but the putter, in the order of `Club`. Never empty.
using Repertoire = std::vector<ClubHabit>;

inline constexpr std::size_t min_own_shots = 5;    ///< With a club, for it to count.
inline constexpr std::size_t max_own_shots = 150;  ///< The latest with each club.
inline constexpr std::size_t min_own_clubs = 5;    ///< With fewer, the bag supplies the clubs that are missing.

/// `shots` are one player's, the newest first. Those that are excluded are passed over.
Repertoire repertoire_of(std::span<const StatShot> shots, const golf::Bag& bag);

}  // namespace loftwire::analysis
