#pragma once

#include <string>
#include <vector>

#include "server/store/activity_table.hpp"

namespace loftwire::server {

/// Whether the rounds and games that are in play are changed too. A running server changes those itself.
enum class InPlay { left_alone, changed };

/// The stored rounds and games that name a player, with that name replaced, or with the player erased if `to` is
/// empty. Finding and loading them is slow, so it is done apart from writing them.
class ActivitiesOfPlayer {
 public:
  ActivitiesOfPlayer(Store& store, CourseLibrary& courses, const std::string& from, const std::string& to,
                     InPlay in_play);

  /// Call it inside a transaction.
  void write(Store& store) const;

 private:
  void change_round(SavedRound round);
  void change_game(SavedGame game);
  void change_drill(golf::Drill drill);

  std::string from_;
  std::string to_;
  std::vector<SavedRound> rounds_;
  std::vector<SavedGame> games_;
  std::vector<golf::Drill> drills_;
  std::vector<golf::ActivityId> removed_;  ///< Those that were an erased player's alone, or are damaged and name them.
};

}  // namespace loftwire::server
