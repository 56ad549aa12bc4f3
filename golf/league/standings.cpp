#include "golf/league/standings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "base/names.hpp"
#include "golf/player.hpp"

namespace loftwire::golf {
namespace {

/// Those who tie share the points of the places that they fill.
double points_for(std::size_t first_place, std::size_t tied) {
  constexpr std::array points{25, 18, 15, 12, 10, 8, 6, 4, 2, 1};
  double sum = 0;
  for (std::size_t place = first_place; place < first_place + tied; ++place)
    sum += points.at(std::min(place, points.size() - 1));
  return sum / static_cast<double>(tied);
}

/// Gives sorted rows their positions. Those with the same key share one.
template <typename Row, typename Key>
void give_positions(std::vector<Row>& rows, Key key) {
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const bool ties = place > 0 && key(rows[place]) == key(rows[place - 1]);
    rows[place].position = ties ? rows[place - 1].position : static_cast<int>(place + 1);
  }
}

}  // namespace

std::vector<LeagueEntry> ranked(std::vector<LeagueEntry> entries, bool more_is_better) {
  std::ranges::stable_sort(entries, {},
                           [](const LeagueEntry& entry) { return std::pair(!entry.finished, entry.round); });
  std::set<std::pair<std::string, int>> entered;
  std::vector<LeagueEntry> field;
  for (LeagueEntry& entry : entries) {
    // The name that replaces an erased player's means one person only within its round.
    const auto person = [&](const std::string& name) {
      return std::pair(folded_name(name), is_stand_in_name(name) ? entry.round : 0);
    };
    if (std::ranges::any_of(entry.players, [&](const std::string& name) { return entered.contains(person(name)); }))
      continue;
    for (const std::string& name : entry.players) entered.insert(person(name));
    field.push_back(std::move(entry));
  }
  const auto merit = [=](const LeagueEntry& entry) {
    return std::pair(!entry.finished && !entry.in_play, more_is_better ? -entry.score : entry.score);
  };
  std::ranges::stable_sort(field, {},
                           [&](const LeagueEntry& entry) { return std::pair(merit(entry), -entry.holes_played); });
  give_positions(field, merit);
  return field;
}

std::vector<SeasonStanding> season_standings(const std::vector<std::vector<LeagueEntry>>& events) {
  std::map<std::string, SeasonStanding> by_name;
  for (std::size_t event = 0; event < events.size(); ++event) {
    std::vector<LeagueEntry> finished = events[event];
    std::erase_if(finished, [](const LeagueEntry& entry) { return !entry.finished; });
    give_positions(finished, [](const LeagueEntry& entry) { return entry.score; });
    for (const LeagueEntry& entry : finished) {
      const double points =
          points_for(entry.position - 1, std::ranges::count(finished, entry.position, &LeagueEntry::position));
      for (const std::string& player : entry.players) {
        SeasonStanding& standing = by_name[folded_name(player)];
        standing.player = player;
        standing.by_event.resize(events.size());
        if (standing.by_event[event]) continue;
        standing.by_event[event] = points;
        standing.points += points;
        standing.played += 1;
        standing.wins += entry.position == 1 ? 1 : 0;
      }
    }
  }
  std::vector<SeasonStanding> standings;
  for (const auto& [name, standing] : by_name) {
    if (!is_stand_in_name(name)) standings.push_back(standing);
  }
  std::ranges::stable_sort(standings, std::greater(), &SeasonStanding::points);
  give_positions(standings, [](const SeasonStanding& standing) { return standing.points; });
  return standings;
}

}  // namespace loftwire::golf
