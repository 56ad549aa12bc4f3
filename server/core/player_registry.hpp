#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "golf/player.hpp"
#include "golf/round/round_state.hpp"
#include "golf/setup.hpp"

namespace loftwire::server {

/// The store's players, kept in memory so that play never waits to learn a name's spelling, hand or bag.
class PlayerRegistry {
 public:
  /// Past this many, a player's shots are still stored under their name, but a bay knows nothing else of them.
  static constexpr std::size_t max_known = 100'000;

  explicit PlayerRegistry(const std::vector<golf::PlayerSummary>& players) { replace_all(players); }

  void replace_all(const std::vector<golf::PlayerSummary>& players);
  /// A name becomes a player with its first shot.
  void note_shot(const golf::Shot& shot);

  /// Null for a stranger.
  std::shared_ptr<const golf::PlayerSummary> find(std::string_view name) const;
  /// Spells a setup's player as their profile does, and gives it that profile.
  void attach_profile(golf::BaySetup& setup) const;
  /// Gives a round's player the spelling of their profile, and its hand and tee unless those were named.
  void fill_in(golf::Golfer& golfer, bool names_hand) const;

 private:
  std::unordered_map<std::string, std::shared_ptr<const golf::PlayerSummary>> by_folded_name_;
};

}  // namespace loftwire::server
