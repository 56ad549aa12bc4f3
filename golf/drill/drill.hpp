#pragma once

#include <optional>
#include <string>
#include <vector>

#include "golf/gained/stroke_group.hpp"
#include "golf/setup.hpp"
#include "golf/shot.hpp"
#include "golf/swing_length.hpp"

namespace loftwire::golf {

enum class DrillKind { bag_map, wedge_matrix, distance_test, putting_ladder, short_putts, weakest };
inline constexpr std::array<std::string_view, 6> drill_kind_names{"bag_map",        "wedge_matrix", "distance_test",
                                                                  "putting_ladder", "short_putts",  "weakest"};

enum class DrillUnit { scatter_pct, strokes_gained, pace_error_pct, putts_holed };
inline constexpr std::array<std::string_view, 4> drill_unit_names{"scatter_pct", "strokes_gained", "pace_error_pct",
                                                                  "putts_holed"};

constexpr std::string_view name(DrillKind kind) { return drill_kind_names.at(static_cast<std::size_t>(kind)); }

constexpr DrillUnit unit_of(DrillKind kind) {
  using enum DrillUnit;
  return std::array{scatter_pct, scatter_pct, strokes_gained, pace_error_pct, putts_holed, strokes_gained}.at(
      static_cast<std::size_t>(kind));
}
constexpr bool less_is_better(DrillKind kind) {
  return unit_of(kind) == DrillUnit::scatter_pct || unit_of(kind) == DrillUnit::pace_error_pct;
}
/// Whether it finds out how far clubs go, and so has no targets.
constexpr bool measures_clubs(DrillKind kind) { return unit_of(kind) == DrillUnit::scatter_pct; }

/// A shot at a green, a putt, or the tee shot of a hole.
enum class StationAim { none, green, cup, fairway };
inline constexpr std::array<std::string_view, 4> station_aim_names{"none", "green", "cup", "fairway"};

/// It holds its own result, so new physics never changes an old score.
struct DrillShot {
  ShotId shot_id = 0;
  double carry_m = 0;
  double total_m = 0;
  double offline_m = 0;
  physics::Point rest;
  bool holed = false;
  std::optional<double> left_m;  ///< This and the score are unset where there is no target.
  std::optional<double> score;
  bool real = true;  ///< It was no test shot, and no swing without a monitor.
};

/// One thing to hit, once or several times.
struct DrillStation {
  std::optional<Club> club;  ///< Unset where the player chooses.
  std::string club_label;
  SwingLength swing = SwingLength::full;
  StationAim aim = StationAim::none;
  double distance_m = 0;
  PracticeGreen slope;
  int wanted = 1;
  std::vector<DrillShot> shots;
  bool skipped = false;
  std::optional<Club> chosen_club;  ///< What the player picked, where the station leaves that to them.
  std::string chosen_label;

  bool is_done() const { return skipped || std::ssize(shots) >= wanted; }
};

struct DrillBest {
  int drill = 0;
  double score = 0;
  std::chrono::system_clock::time_point played;
};

enum class DrillAction { undo, skip };
inline constexpr std::array<std::string_view, 2> drill_action_names{"undo", "skip"};

struct DrillChange {
  DrillAction action = DrillAction::undo;
  std::optional<int> revision;  ///< If set, the change is refused unless the drill still has this revision.
};

/// One player's drill in one bay. Its stations are played in order, and all else follows from their shots.
struct Drill {
  int id = 0;
  DrillKind kind = DrillKind::bag_map;
  std::string bay;
  std::string player;
  Hand hand = Hand::right;
  ActivityTimes times;
  int revision = 0;
  std::optional<StrokeGroup> focus;
  std::vector<DrillStation> stations;  ///< Never empty.
  std::optional<DrillBest> previous_best;

  /// The index of the station that is being played. Nothing once it is finished.
  std::optional<std::size_t> station() const;
  bool finished() const { return !station(); }
  bool has_shots() const;
  bool can_undo() const { return has_shots() || stations.front().skipped; }
  bool can_skip() const { return measures_clubs(kind) && !finished(); }
  std::optional<double> score() const;
  /// Twice the standard error of a score in strokes gained.
  std::optional<double> margin() const;
  /// Drills of one kind compete for a best only with those of the same series: the same focus, or the same clubs.
  std::string series() const;
  /// Its place in that series, the lowest first. Nothing unless it was finished with real shots and no skip.
  std::optional<double> rank() const;
  bool is_best() const;

  /// These two are for the station that is being played, of which there must be one.
  void set_up(BaySetup& setup) const;
  /// Puts a shot on the station's ground. Returns false if it names another club than the station's, and so cannot
  /// count.
  bool prepare(Shot& shot) const;

  /// Each throws RuleError if it cannot be done.
  void record(ShotId shot, const physics::Outcome& outcome, bool real = true);
  void skip();
  /// Returns the shot that it took back, if it was one.
  std::optional<ShotId> undo();
};

}  // namespace loftwire::golf
