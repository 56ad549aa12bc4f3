#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "play/rule_error.hpp"
#include "play/shot.hpp"

namespace loftwire::play {

enum class GameKind { closest_to_pin, long_drive, target_points };
inline constexpr std::array<std::string_view, 3> game_kind_names{"closest_to_pin", "long_drive", "target_points"};

struct GamePlan {
  GameKind kind = GameKind::closest_to_pin;
  std::vector<std::string> bays;
  int shots = 5;  ///< For each player.
  double target_m = 137.16;
  double grid_width_m = 50;
  std::vector<physics::Circle> targets;  ///< The range's.
  physics::Conditions conditions;        ///< The same for everyone.
};

/// A contest on the range, and its leaderboard.
class Game {
 public:
  /// Throws RuleError.
  Game(int id, GamePlan plan);

  int id() const;
  const GamePlan& plan() const;
  bool finished() const;

  /// Puts a shot in the game's weather and on its ground.
  void prepare(Shot& shot) const;
  /// Scores a prepared shot for its bay's player.
  void record(const Shot& shot, const physics::Outcome& outcome);
  /// The bay takes no further part. Its scores stand.
  void leave(const std::string& bay);
  void finish();
};

}  // namespace loftwire::play
