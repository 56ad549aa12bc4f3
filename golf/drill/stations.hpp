#pragma once

#include "golf/drill/drill.hpp"
#include "golf/gained/round_gained.hpp"

namespace loftwire::golf {

inline constexpr int min_station_shots = 3;
inline constexpr int usual_station_shots = 5;  ///< As many full swings as the caddie needs to know a club.
inline constexpr int max_station_shots = 10;

/// A drill as a player asks for it.
struct DrillRequest {
  DrillKind kind = DrillKind::bag_map;
  std::optional<std::string> player;
  std::vector<OwnClub> clubs;  ///< This and `shots` are for a drill that measures clubs.
  std::optional<int> shots;
  std::optional<int> seed;
};

/// `own` is the player's bag, and `preset` stands in if it has none of the clubs that are needed. `played` is their
/// latest rounds, which only `weakest` needs. Throws RuleError.
std::vector<DrillStation> stations_for(const DrillRequest& request, const std::vector<OwnClub>& own,
                                       const std::vector<Club>& preset, const PlayedStrokes& played);

}  // namespace loftwire::golf
