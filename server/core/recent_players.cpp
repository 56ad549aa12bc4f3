#include "server/core/recent_players.hpp"

#include "base/names.hpp"

namespace loftwire::server {

void RecentPlayers::note(const std::string& player, Clock::time_point now) {
  if (player.empty()) return;
  std::erase_if(seen_, [&](const Seen& each) { return each.player == player; });
  if (seen_.size() == max_kept) seen_.erase(seen_.begin());
  seen_.push_back({player, now});
}

void RecentPlayers::replace(std::string_view from, const std::string& to) {
  for (Seen& each : seen_) {
    if (same_name(each.player, from)) each.player = to;
  }
  std::erase_if(seen_, [](const Seen& each) { return each.player.empty(); });
}

std::vector<std::string> RecentPlayers::since(Clock::time_point time) const {
  std::vector<std::string> players;
  for (const Seen& each : seen_) {
    if (each.time >= time) players.push_back(each.player);
  }
  return players;
}

}  // namespace loftwire::server
