#include "server/core/privacy.hpp"

namespace loftwire::server {

HistoryReach Privacy::reach_of(const Rights& rights) const {
  if (!settings_.private_history || rights.control) return {};
  HistoryReach reach{.limited = true, .bay = rights.bay};
  if (rights.bay && bays_.find(*rights.bay) != nullptr) reach.players = bays_.present_players(*rights.bay);
  std::erase_if(reach.players, golf::is_stand_in_name);
  return reach;
}

void Privacy::require_may_name(const Rights& rights, std::string_view player) const {
  if (players_.find(player)) reach_of(rights).require_player(player);
}

}  // namespace loftwire::server
