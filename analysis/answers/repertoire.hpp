#pragma once

#include <span>
#include <vector>

#include "analysis/stats/stats.hpp"
#include "golf/bag.hpp"

namespace loftwire::analysis {

/// A club that an answer names, and what is known of how its player hits it.
struct AnsweredClub {
  golf::Club kind = golf::Club::dr;
  std::string label;
  bool own = false;     ///< It stands on their real shots with it.
  bool scaled = false;  ///< It is scaled from their other clubs. If neither, it is the preset bag's.
  golf::SwingLength swing = golf::SwingLength::full;
};

/// How a player hits one club.
struct ClubHabit {
  AnsweredClub club;
  std::vector<physics::Launch> launches;
  bool carried = true;  ///< False if the player has a bag, and this club is not in it.

  /// The median of each measure.
  physics::Launch typical() const;
};

/// All but the putter, in the order of `Club`. Never empty.
using Repertoire = std::vector<ClubHabit>;

inline constexpr std::size_t min_own_shots = 5;    ///< With a club, for it to count.
inline constexpr std::size_t min_part_swings = 3;  ///< Of one length with one club, for that to count.
inline constexpr std::size_t max_own_shots = 150;  ///< The latest with each club.
inline constexpr std::size_t max_own_clubs = 40;   ///< Those with the most shots.

/// `shots` are those of one player's that count, the newest first. Each club that has enough of them is the player's
/// own. The rest of `own_bag`, or of `preset` if that is empty, are made from `preset` and scaled to the player.
Repertoire repertoire_of(std::span<const StatShot> shots, const golf::Bag& preset,
                         const std::vector<golf::OwnClub>& own_bag = {},
                         const std::shared_ptr<const physics::BallProfile>& ball = physics::default_ball());

/// Adds the half and three-quarter swings among `shots` to a repertoire, for the clubs that it has.
void add_part_swings(Repertoire& repertoire, std::span<const StatShot> shots);

}  // namespace loftwire::analysis
