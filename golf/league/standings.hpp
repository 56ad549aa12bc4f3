#pragma once

#include <optional>
#include <string>
#include <vector>

namespace loftwire::golf {

/// One side's card in an event.
struct LeagueEntry {
  int round = 0;
  int side = 0;  ///< Its place among the round's sides.
  std::vector<std::string> players;
  int score = 0;
  int holes_played = 0;
  bool finished = false;
  bool in_play = false;
  int position = 0;
};

/// Puts entries in order, the best first, and gives them positions. Cards that stopped short come last. Of a player
/// who has two, as after two names are merged, only one counts: the first that was finished, or else the first.
std::vector<LeagueEntry> ranked(std::vector<LeagueEntry> entries, bool more_is_better);

struct SeasonStanding {
  int position = 0;
  std::string player;
  double points = 0;
  int played = 0;
  int wins = 0;
  std::vector<std::optional<double>> by_event;
};

/// Adds up the ranked entries of each event. Only finished cards earn points, and a team's go to each of its players.
std::vector<SeasonStanding> season_standings(const std::vector<std::vector<LeagueEntry>>& events);

}  // namespace loftwire::golf
