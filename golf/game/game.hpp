#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/rule_error.hpp"
#include "golf/shot.hpp"

namespace loftwire::golf {

enum class GameKind { closest_to_pin, long_drive, target_points };
inline constexpr std::array<std::string_view, 3> game_kind_names{"closest_to_pin", "long_drive", "target_points"};

inline constexpr int max_game_shots = 100;
inline constexpr std::size_t max_game_bays = 1000;
inline constexpr std::size_t max_game_entries = 500;
inline constexpr double min_game_length_m = 1;  ///< Of the way to the pin, and across the grid.
inline constexpr double max_game_length_m = 400;

struct GamePlan {
  GameKind kind = GameKind::closest_to_pin;
  std::vector<std::string> bays;
  int shots = 5;  ///< For each player.
  double target_m = 137.16;
  double grid_width_m = 50;
  std::vector<physics::Circle> targets;  ///< The range's.
  physics::Conditions conditions;        ///< The same for everyone.
};

/// What a bay in the game is set to.
struct GameAim {
  double target_m = 0;
  double aim_deg = 0;
};

struct ScoringRing {
  double radius_m = 0;
  int points = 0;
};

struct ScoringTarget {
  physics::Point centre;
  std::array<ScoringRing, 3> rings;  ///< The inner first.
};

/// A line of the leaderboard: one name in one bay.
struct GameEntry {
  int rank = 1;  ///< Equal scores share one.
  std::string player;
  std::string bay;
  int shots = 0;
  std::optional<double> score;  ///< Metres, to the centimetre, or points. Unset until a shot counts.
};

/// What became of a shot.
struct GameShot {
  ShotId shot_id = 0;
  std::string player;
  std::string bay;
  std::optional<double> score;  ///< Its own. Unset if it did not count.
  std::string text;
};

/// A contest on the range, and its leaderboard.
class Game {
 public:
  /// Throws RuleError.
  Game(int id, GamePlan plan);

  int id() const { return id_; }
  /// With the bays that have not left, and the game's own green in its conditions.
  const GamePlan& plan() const { return plan_; }
  bool finished() const { return finished_; }
  GameAim aim() const;
  /// Only closest to the pin has one.
  std::optional<physics::Point> pin() const;
  /// Only target points has any.
  const std::vector<ScoringTarget>& targets() const { return targets_; }
  /// The best first.
  const std::vector<GameEntry>& entries() const { return entries_; }
  const std::optional<GameShot>& last() const { return last_; }

  /// Puts a shot in the game's weather and on its ground.
  void prepare(Shot& shot) const;
  /// Scores a prepared shot for its bay's player. It is ignored if the game is over or the bay is not in it.
  void record(const Shot& shot, const physics::Outcome& outcome);
  /// The bay takes no further part. Its scores stand.
  void leave(const std::string& bay);
  void finish() { finished_ = true; }

 private:
  /// The number of entries if it has none.
  std::size_t entry_of(const Shot& shot) const;
  void judge(GameShot& shot, const physics::Outcome& outcome) const;
  bool beats(const std::optional<double>& score, const std::optional<double>& other) const;
  void rank();

  int id_;
  GamePlan plan_;
  std::vector<ScoringTarget> targets_;
  std::vector<GameEntry> entries_;
  std::optional<GameShot> last_;
  bool finished_ = false;
};

}  // namespace loftwire::golf
