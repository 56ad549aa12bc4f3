#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "golf/equipment.hpp"

namespace loftwire::golf {

inline constexpr std::size_t max_bag_clubs = 40;

/// A person who plays. Two names that differ only in case or spacing are one player's.
struct Player {
  std::string name;
  std::optional<Hand> hand;  ///< Unset until someone says which.
  std::string tee;           ///< The one that they usually play from. Empty for the longest.
  std::vector<OwnClub> bag;
  int revision = 0;  ///< Rises with each change, so that a screen can tell that it is out of date.
};

/// A player, with what their shots say of them.
struct PlayerSummary {
  Player player;
  std::optional<Hand> last_hand;  ///< That of the latest shot that they played here.
  std::optional<std::chrono::system_clock::time_point> last_shot;

  std::optional<Hand> hand() const { return player.hand ? player.hand : last_hand; }
};

/// Whether it is what a round calls someone who gave no name, such as "Player 2". It is nobody's own.
bool is_stand_in_name(std::string_view name);

/// Throws InputError if two of the clubs could not be told apart.
void check_bag(const std::vector<OwnClub>& bag);

/// Gives a player whatever they lack of another's hand, tee and clubs.
void merge_into(Player& kept, const Player& other);

}  // namespace loftwire::golf
