#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/course/course.hpp"
#include "golf/scoring/course_rating.hpp"
#include "golf/scoring/format.hpp"
#include "golf/setup.hpp"
#include "golf/shot.hpp"

namespace loftwire::golf {

inline constexpr std::size_t max_players = 8;
inline constexpr std::size_t max_round_holes = 144;
inline constexpr double max_gimme_m = 10;
inline constexpr int max_mulligans = 99;
inline constexpr int max_corrected_score = 99;

inline constexpr int most_over_par = 20;

/// How a player in a recorded round played a hole.
struct RecordedHole {
  struct Ball {
    int strokes = 0;
    physics::Point at;
  };

  int strokes = 0;
  bool picked_up = false;
  std::vector<Ball> balls;  ///< Where it lay after so many strokes.
};

struct Golfer {
  std::string name;
  Hand hand = Hand::right;
  std::string tee;                     ///< By name. Where a hole has no such tee, its longest.
  std::optional<int> handicap;         ///< Strokes for this round.
  int team = 0;                        ///< From 1, or 0 for one who plays for themselves.
  int group = 0;                       ///< Those who share a bay are a group. Groups count from 0.
  std::vector<RecordedHole> recorded;  ///< If it is not empty, they only follow the others with these strokes.

  bool is_live() const { return recorded.empty(); }
};

/// A place to practise from.
struct Placing {
  int hole = 1;
  std::optional<physics::Point> from;  ///< Unset for the tee.
};

struct RoundPlan {
  std::vector<Golfer> players;  ///< One to eight.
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
  FormatKind format = FormatKind::stroke;
  bool net = false;
  int max_over_par = 5;    ///< The worst score on a hole, which is also that of a ball picked up.
  std::vector<int> ranks;  ///< Of `holes`, by stroke index. Empty to take them from the course.
  /// Its air, wind, firmness, green speed and scales of force are everyone's. Unset, those of the bay count.
  std::optional<physics::Conditions> conditions;
  int event = 0;  ///< That which it is an entry in, if any.
  bool withdrawn = false;

  bool is_entry() const { return event != 0 && !withdrawn; }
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
  std::vector<std::string> bays;  ///< For each player. Empty for one who named none.
  SetupChanges conditions;
};

/// The plan, with the seed and the pins drawn unless the request names them.
RoundPlan with_luck_drawn(const RoundRequest& request);

/// Lists a plan's holes if it has none, and ranks them if it has no ranks. Throws RuleError.
void spell_out_holes(RoundPlan& plan, const CourseRating& course);

/// The tee that a golfer plays a hole from.
inline const Tee& tee_of(const Hole& hole, const Golfer& golfer) {
  const auto found = std::ranges::find(hole.tees, golfer.tee, &Tee::name);
  return found == hole.tees.end() ? hole.tees.front() : *found;
}

struct Score {
  int strokes = 0;  ///< 0 for a hole that the player has not finished.
  bool picked_up = false;
  bool conceded = false;  ///< They gave the hole to the other side.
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

/// Where one player's stroke in a scramble would leave their team.
struct Attempt {
  int strokes = 0;
  std::optional<physics::Point> ball;
  bool on_green = false;
  std::vector<DropOption> drops;
  double strokes_left = 0;
  bool chosen = false;
};

/// One player's part of a round. From `strokes` on, it describes the hole being played. Partners who share a ball have
/// the same strokes and scores.
struct Card {
  Golfer golfer;
  std::vector<Score> scores;  ///< One for each of the round's holes.
  int mulligans_left = 0;
  int strokes = 0;                     ///< Penalties included.
  std::optional<physics::Point> ball;  ///< Unset on the tee, and once done.
  bool done = false;
  bool on_green = false;  ///< Whether `ball` lies on this hole's green.
  std::vector<DropOption> drops;
  int hits = 0;                    ///< Strokes without penalties.
  std::optional<Attempt> attempt;  ///< It stays until the team next hits.
  bool awaits_team = false;        ///< They have made their attempt, and no ball has been chosen.
  bool conceded_match = false;
  bool retired = false;  ///< They have left, and are done with every hole. Their scores so far still count.
};

/// All that a stroke can change.
struct Standing {
  std::array<int, max_players> holes{};  ///< For each group, an index into the round's holes.
  std::vector<Card> cards;

  int hole_of(const Card& card) const { return holes.at(card.golfer.group); }
};

/// What a mulligan goes back to, and whose it would be.
struct MulliganPoint {
  int player = 0;
  Standing standing;
};

enum class StrokeResult {
  in_play,
  holed,
  gimme,
  auto_putt,
  water,
  out_of_bounds,
  picked_up,
  mulligan,
  drop,
  conceded,
  chosen
};
inline constexpr std::array<std::string_view, 11> stroke_result_names{
    "in_play",   "holed",    "gimme", "auto_putt", "water", "out_of_bounds",
    "picked_up", "mulligan", "drop",  "conceded",  "chosen"};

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
  int group = 0;
  double strokes_left = 0;  ///< A rough guess, by which a scramble's best ball is found.
};

/// What a group has just done.
struct Latest {
  std::optional<MulliganPoint> mulligan_point;
  std::optional<StrokeReport> report;
};

/// A whole round but for its course, as plain values.
struct RoundState {
  RoundPlan plan;  ///< With its holes spelled out, and no players: the cards have them.
  Standing now;
  std::vector<Latest> latest;  ///< For each group.
};

/// Visits the present standing, and each that a mulligan would go back to.
template <typename Visit>
void for_each_standing(RoundState& state, Visit visit) {
  visit(state.now);
  for (Latest& each : state.latest) {
    if (each.mulligan_point) visit(each.mulligan_point->standing);
  }
}

/// The players of each side, in the order of their first.
std::vector<std::vector<int>> sides_of(const std::vector<Card>& cards);

/// Such as "Player 2".
std::string unused_player_name(const std::vector<Card>& cards);

/// Throws RuleError unless this can be a round on the course.
void check_round(const RoundState& state, const Course& course);

}  // namespace loftwire::golf
