#pragma once

#include <string_view>

#include "config/settings.hpp"
#include "server/core/bay_registry.hpp"
#include "server/core/history_reach.hpp"
#include "server/core/rights.hpp"

namespace loftwire::server {

/// What `access.private_history` leaves to each client: everything to those who control the server, its present
/// players to a bay's token, and nothing to anyone else.
class Privacy {
 public:
  Privacy(const config::Settings& settings, const BayRegistry& bays, const PlayerRegistry& players)
      : settings_(settings), bays_(bays), players_(players) {}

  HistoryReach reach_of(const Rights& rights) const;
  /// A bay's token may name a newcomer, but nobody else who is not present, since naming them would make them so.
  void require_may_name(const Rights& rights, std::string_view player) const;

 private:
  const config::Settings& settings_;
  const BayRegistry& bays_;
  const PlayerRegistry& players_;
};

}  // namespace loftwire::server
