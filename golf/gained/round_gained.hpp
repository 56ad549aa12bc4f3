#pragma once

#include <optional>
#include <vector>

#include "golf/gained/expected_strokes.hpp"
#include "golf/gained/stroke_group.hpp"
#include "golf/round/round_log.hpp"

namespace loftwire::golf {

/// All but a shot stand for strokes that were not hit.
enum class GainedKind { shot, gimme, auto_putt, picked_up, corrected };
inline constexpr std::array<std::string_view, 5> gained_kind_names{"shot", "gimme", "auto_putt", "picked_up",
                                                                   "corrected"};

/// One step of a ball from the tee to the hole.
struct GainedStroke {
  int hole = 0;    ///< Its number.
  int number = 1;  ///< On its hole, counting penalties.
  GainedKind kind = GainedKind::shot;
  StrokeGroup group = StrokeGroup::not_played;
  Position from;
  Position to;
  int cost = 1;  ///< What it added to the score, with its penalty and that of any drop after it.
  ShotId shot_id = 0;
  std::optional<physics::Point> place;  ///< Where a shot was hit from. Unset on the tee.

  double gained(const Baseline& baseline) const { return baseline.gained(from, to, cost); }
};

struct HitCount {
  int hit = 0;
  int of = 0;
};

/// A player's strokes on the holes that they finished, in one round or in several.
struct PlayedStrokes {
  std::vector<GainedStroke> strokes;
  int holes = 0;  ///< Played with their own ball. Only those count in the three below.
  HitCount fairways;
  HitCount greens;
  int putts = 0;

  void add(const PlayedStrokes& more);
  std::array<double, stroke_group_names.size()> by_group(const Baseline& baseline) const;
  /// The places in `strokes` of the shots that lost strokes, the worst first.
  std::vector<std::size_t> costliest(const Baseline& baseline) const;
  /// The group that is worst against a golfer who scores as they do. It takes three holes to say.
  std::optional<StrokeGroup> weakest() const;
};

Position position_on(const Round& round, const Hole& hole, const Golfer& golfer, physics::Point place);

/// One for each of the round's cards. With a ball of their own, a player's strokes on a hole run from its tee into
/// the cup, and their costs add up to the score. Throws RuleError for practice and for footgolf.
std::vector<PlayedStrokes> played_strokes(const RoundLog& log);

}  // namespace loftwire::golf
