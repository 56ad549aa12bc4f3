#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/course/course.hpp"
#include "golf/shot.hpp"

namespace loftwire::golf {

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t max_round_holes = 144;
inline constexpr double max_gimme_m = 10;
inline constexpr int max_mulligans = 99;
inline constexpr int max_corrected_score = 99;

/// The worst score on a hole, which is also that of a ball picked up.
inline int most_strokes(const Hole& hole) { return hole.par + 5; }

struct Golfer {
  std::string name;
  Hand hand = Hand::right;
  std::string tee;  ///< By name. Where a hole has no such tee, its longest.
};

/// A place to practise from.
struct Placing {
  int hole = 1;
  std::optional<physics::Point> from;  ///< Unset for the tee.
};

struct RoundPlan {
  std::vector<Golfer> players;  ///< One to four.
  std::vector<int> holes;       ///< By number, in order of play. Empty for all.
  double gimme_m = 0.9;
  bool auto_putt = false;
  int mulligans = 1;        ///< For each player.
  double max_wind_mps = 0;  ///< Above 0, the round draws its own wind.
  int seed = 0;
  std::optional<Placing> practice;
  bool footgolf = false;  ///< From forward tees.
  int pin_set = 0;
  bool course_altitude = true;  ///< If false, or if the course has none, the bay's own counts.
};

/// A round as a player asks for it. What is not named is taken from the bay, or drawn.
struct RoundRequest {
  std::string course;
  RoundPlan plan;
  bool names_players = false;
  bool names_seed = false;
  bool names_footgolf = false;
  bool draws_pin_set = false;
  std::vector<bool> names_hands;  ///< For each player.
};

/// The tee that a golfer plays a hole from.
inline const Tee& tee_of(const Hole& hole, const Golfer& golfer) {
  const auto found = std::ranges::find(hole.tees, golfer.tee, &Tee::name);
  return found == hole.tees.end() ? hole.tees.front() : *found;
}

struct Score {
  int strokes = 0;  ///< 0 for a hole that the player has not finished.
  bool picked_up = false;
};

enum class DropKind { lateral, back_on_line, stroke_and_distance, free };
inline constexpr std::array<std::string_view, 4> drop_kind_names{"lateral", "back_on_line", "stroke_and_distance",
                                                                 "free"};

enum class DropReason { unplayable, water, building };
inline constexpr std::array<std::string_view, 3> drop_reason_names{"unplayable", "water", "building"};

/// A place that a player may drop their ball at, in place of playing it as it lies.
struct DropOption {
  DropKind kind = DropKind::lateral;
  DropReason reason = DropReason::unplayable;
  physics::Point place;
  int penalty = 0;  ///< That for water has been paid already.
  bool on_green = false;
};

/// One player's part of a round. From `strokes` on, it describes the hole being played.
struct Card {
  Golfer golfer;
  std::vector<Score> scores;  ///< One for each of the round's holes.
  int mulligans_left = 0;
  int strokes = 0;                     ///< Penalties included.
  std::optional<physics::Point> ball;  ///< Unset on the tee, and once done.
  bool done = false;
  bool on_green = false;  ///< Whether `ball` lies on this hole's green.
  std::vector<DropOption> drops;
};

/// All that a stroke can change.
struct Standing {
  int hole = 0;  ///< An index into the round's holes.
  std::vector<Card> cards;
};

/// What a mulligan goes back to, and whose it would be.
struct MulliganPoint {
  int player = 0;
  Standing standing;
};

enum class StrokeResult { in_play, holed, gimme, auto_putt, water, out_of_bounds, picked_up, mulligan, drop };
inline constexpr std::array<std::string_view, 9> stroke_result_names{
    "in_play", "holed", "gimme", "auto_putt", "water", "out_of_bounds", "picked_up", "mulligan", "drop"};

/// The last thing that happened to a player's ball.
struct StrokeReport {
  ShotId shot_id = 0;  ///< 0 if no shot caused it.
  int player = 0;
  int hole = 0;  ///< Its number.
  StrokeResult result = StrokeResult::in_play;
  int penalty = 0;
  int score = 0;  ///< 0 unless it ended the player's hole.
  std::string text;
};

/// What became of one shot. It holds its own result, so a round is played again from its strokes with no physics.
struct Stroke {
  ShotId shot_id = 0;
  int player = 0;
  StrokeResult result = StrokeResult::in_play;
  int penalty = 0;
  std::optional<physics::Point> ball;  ///< Where the next stroke is played from. Unset if that is the same place.
  bool on_green = false;
  std::string text;
  std::string suspicion;  ///< Why it is probably a misreading. Empty if it is not.
  std::vector<DropOption> drops;
};

/// A whole round but for its course, as plain values.
struct RoundState {
  RoundPlan plan;  ///< With its holes spelled out, and no players: the cards have them.
  Standing now;
  std::optional<MulliganPoint> mulligan_point;
  std::optional<StrokeReport> last;
};

/// Throws RuleError unless this can be a round on the course.
void check_round(const RoundState& state, const Course& course);

}  // namespace loftwire::golf
