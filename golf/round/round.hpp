#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "golf/course/course.hpp"
#include "golf/round/footgolf.hpp"
#include "golf/round/round_state.hpp"
#include "golf/rule_error.hpp"
#include "golf/shot.hpp"

namespace loftwire::golf {

/// The stroke that is to be played next.
struct Turn {
  std::size_t player = 0;
  Golfer golfer;
  int hole = 0;
  int stroke = 1;
  physics::Vec3 pos;
  physics::Vec3 pin;
  physics::Point aim_point;  ///< Along the hole: the pin, or a place on the line of play short of it.
  double aim_deg = 0;        ///< Its bearing.
  double to_pin_m = 0;
  Lie lie;
  std::vector<DropOption> drops;

  bool on_green() const { return lie.surface == physics::Surface::green; }
};

struct Mulligan {};
struct PickUp {};
struct AddPlayer {
  Golfer golfer;
};
struct RemovePlayer {
  int player = 0;
};
struct ChangeRules {
  std::optional<double> gimme_m;
  std::optional<bool> auto_putt;
  std::optional<bool> course_altitude;
};
/// Sets the score of a hole that a player has finished.
struct CorrectScore {
  int player = 0;
  std::optional<int> hole;        ///< Its number. If the round plays it twice, the later one that is finished.
  std::optional<int> hole_index;  ///< Or its place among the round's holes.
  int strokes = 0;
};
/// Takes one of the turn's drops.
struct Drop {
  DropKind kind = DropKind::lateral;
  std::optional<int> player;  ///< If set, it is refused unless it is their turn.
};
using RoundAction = std::variant<Mulligan, PickUp, AddPlayer, RemovePlayer, Placing, ChangeRules, CorrectScore, Drop>;

struct Total {
  int strokes = 0;
  int to_par = 0;
};

/// The rules of stroke play, and where a round stands. A value: copying it is cheap.
class Round {
 public:
  /// Throws RuleError.
  Round(std::shared_ptr<const Course> course, RoundPlan plan);
  /// Carries on from a `state()`. Throws RuleError if that cannot be a round on this course.
  static Round resumed(std::shared_ptr<const Course> course, RoundState state);

  const Course& course() const { return *course_; }
  const RoundState& state() const { return state_; }
  /// The one being played, or the last once the round is over.
  const Hole& hole() const;
  Start start_of(const Hole& hole, const Golfer& golfer) const;
  bool finished() const;
  bool can_mulligan() const;
  /// The strokes on the holes that a player has finished, and how many of them are over par.
  Total total(std::size_t player) const;
  /// What was drawn for this round, if anything was.
  std::optional<physics::Wind> wind() const;
  /// Puts the course's ground, nets and pins into conditions, and its altitude if that counts.
  void set_course_in(physics::Conditions& conditions) const;
  bool sets_altitude() const;
  /// Nothing once the round is over.
  std::optional<Turn> turn() const;

  /// Moves a shot to the turn's place: its start, lie, ground, player, hand, course and hole. Its aim and weather stay.
  /// There must be a turn.
  void prepare(Shot& shot) const;
  /// Rules on a prepared shot that has been flown. Finding a drop rolls a few balls, so this is for a worker.
  Stroke judge(const Shot& shot, const physics::Trajectory& flight) const;
  /// Counts a stroke. Throws RuleError if its player has none to play.
  void record(const Stroke& stroke);
  /// Throws RuleError, and then nothing has changed.
  void act(const RoundAction& action);
  void rename_player(std::string_view from, const std::string& to);

 private:
  Round() = default;

  Turn next_turn() const;
  std::size_t next_player() const;
  physics::Point place_of(const Card& card) const;

  void place_ball(Stroke& stroke, const Shot& shot, const physics::Trajectory& flight) const;
  void count(StrokeReport& report, const Stroke& stroke);
  void play_on_or_end_hole(StrokeReport& report);
  std::size_t hole_to_correct(const CorrectScore& action) const;
  bool putt_out(StrokeReport& report);
  void hole_out(StrokeReport& report, StrokeResult result, int putts);
  void putt_out_all();
  void move_on();

  void apply(const Mulligan& action);
  void apply(const PickUp& action);
  void apply(const AddPlayer& action);
  void apply(const RemovePlayer& action);
  void apply(const Placing& action);
  void apply(const ChangeRules& action);
  void apply(const CorrectScore& action);
  void apply(const Drop& action);

  std::shared_ptr<const Course> course_;
  RoundState state_;
};

}  // namespace loftwire::golf
