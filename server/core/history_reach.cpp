#include "server/core/history_reach.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "golf/player.hpp"

namespace loftwire::server {
namespace {

bool is_nobody(std::string_view player) { return player.empty() || golf::is_stand_in_name(player); }

}  // namespace

bool HistoryReach::reaches(std::string_view player) const {
  const auto is_them = [player](const std::string& present) { return same_name(present, player); };
  return !limited || (bay && is_nobody(player)) || std::ranges::any_of(players, is_them);
}

void HistoryReach::require_any() const {
  if (limited && !bay) throw Error(ErrorKind::unauthenticated, "history is private here, so seeing it needs a token");
}

void HistoryReach::require_player(std::string_view player) const {
  require_any();
  if (reaches(player)) return;
  throw Error(ErrorKind::forbidden,
              fmt::format("history is private here, and \"{}\" is not playing in bay {}. Ask the venue to pick them",
                          printable(player), *bay));
}

void HistoryReach::require_shot(std::string_view player, std::string_view shot_bay) const {
  require_any();
  if (!limited || (is_nobody(player) ? bay == shot_bay : reaches(player))) return;
  throw Error(ErrorKind::forbidden,
              fmt::format("history is private here, and that shot's player is not playing in bay {}", *bay));
}

}  // namespace loftwire::server
