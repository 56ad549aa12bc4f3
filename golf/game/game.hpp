#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/rule_error.hpp"
#include "golf/setup.hpp"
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
  bool open = false;                     ///< It is the whole venue's, so bays that come later join it.
};

/// A game as a player asks for it.
struct GameRequest {
  GamePlan plan;  ///< Its targets and conditions are left to the server.
  bool names_bays = false;
  SetupChanges conditions;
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
  ShotId last_shot_id = 0;      ///< Its newest shot that counts.
};

/// What became of a shot.
struct GameShot {
  ShotId shot_id = 0;
  std::string player;
  std::string bay;
  std::optional<double> score;  ///< The score of this shot alone. Unset if it scored nothing.
  std::string text;
  bool counts = false;  ///< Whether it used up one of its player's shots.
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
  /// Whether the game is under way and the bay is in it.
  bool is_played_in(const std::string& bay) const;
  /// Scores a prepared shot for its bay's player.
  GameShot judge(const Shot& shot, const physics::Outcome& outcome) const;
  /// Puts a score on the leaderboard. It is ignored unless the game is played in its bay.
  void record(const GameShot& shot);

  void join(const std::string& bay);
  /// The bay takes no further part. Its scores stand. The game ends with its last bay, unless it is open and
  /// that bay has merely `closed`, since it then waits for bays to come back.
  void leave(const std::string& bay, bool closed = false);
  void finish() { finished_ = true; }

 private:
  /// The place of a player's entry, or the number of entries if they have none.
  std::size_t entry_of(const std::string& bay, const std::string& player) const;
  void score(GameShot& shot, const physics::Outcome& outcome) const;
  bool beats(const std::optional<double>& score, const std::optional<double>& other) const;
  void move_up(std::size_t entry);

  int id_;
  GamePlan plan_;
  std::vector<ScoringTarget> targets_;
  std::vector<GameEntry> entries_;
  std::optional<GameShot> last_;
  bool finished_ = false;
};

/// A game at one moment, as displays are told of it.
struct GameView {
  std::shared_ptr<const Game> game;
  ActivityTimes times;
};

}  // namespace loftwire::golf
