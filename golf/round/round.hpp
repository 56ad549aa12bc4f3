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
enum class Concession { stroke, hole, match };
inline constexpr std::array<std::string_view, 3> concession_names{"stroke", "hole", "match"};
struct Concede {
  Concession what = Concession::hole;
  std::optional<int> player;  ///< Who is given the stroke, or gives up the hole or match. By default, whose turn it is.
};
/// Has a scramble's team play on from this player's ball.
struct ChooseBall {
  int player = 0;
};
/// Takes the card out of its event.
struct Withdraw {};
using RoundAction = std::variant<Mulligan, PickUp, AddPlayer, RemovePlayer, Placing, ChangeRules, CorrectScore, Drop,
                                 Concede, ChooseBall, Withdraw>;

struct Total {
  int strokes = 0;
  int to_par = 0;
};

/// The rules of golf, and where a round stands. A value: copying it is cheap.
///
/// Its players are in groups, one for each bay, which take their own turns. A round is seen from one of them, at first
/// group 0, and the hole, the turn and each action are that group's.
class Round {
 public:
  /// Throws RuleError.
  Round(std::shared_ptr<const Course> course, RoundPlan plan);
  /// Carries on from a `state()`. Throws RuleError if that cannot be a round on this course.
  static Round resumed(std::shared_ptr<const Course> course, RoundState state);

  const Course& course() const { return *course_; }
  const RoundState& state() const { return state_; }
  const Format& format() const { return format_of(state_.plan.format); }
  int group() const { return group_; }
  int groups() const { return static_cast<int>(state_.latest.size()); }
  Round seen_from(int group) const;
  /// Or group 0, if none has.
  int first_group_with_turn() const;
  /// The one being played, or the last once the round is over.
  const Hole& hole() const;
  int hole_index() const { return state_.now.holes.at(group_); }
  const std::optional<StrokeReport>& last() const { return state_.latest[group_].report; }
  const std::optional<MulliganPoint>& mulligan_point() const { return state_.latest[group_].mulligan_point; }
  Start start_of(const Hole& hole, const Golfer& golfer) const;
  bool finished() const;
  bool can_mulligan() const;
  /// The strokes on the holes that a player has finished, and how many of them are over par.
  Total total(std::size_t player) const;
  /// The strokes that a player's handicap comes to in this format, which are none in a gross round.
  int playing_handicap(std::size_t player) const;
  Scoresheet scoresheet() const;
  /// What was drawn for this round, if anything was.
  std::optional<physics::Wind> wind() const;
  /// Puts the course's ground, nets and pins into conditions, its altitude if that counts, and the round's weather.
  void set_course_in(physics::Conditions& conditions) const;
  bool sets_altitude() const;
  /// Nothing once the round is over, or while the group waits for another.
  std::optional<Turn> turn() const;
  /// The players of other groups whom this one waits for. Empty if it has a turn.
  std::vector<int> awaited() const;

  /// Moves a shot to the turn's place: its start, lie, ground, player, hand, course and hole. Its aim and weather stay.
  /// A group that waits hits from where its first player is. The round must not be over.
  void prepare(Shot& shot) const;
  /// Rules on a prepared shot that has been flown. Finding a drop rolls a few balls, so this is for a worker.
  Stroke judge(const Shot& shot, const physics::Trajectory& flight) const;
  /// Counts a stroke, and is then seen from its group. Throws RuleError if its player has none to play.
  void record(const Stroke& stroke);
  /// Throws RuleError, and then nothing has changed.
  void act(const RoundAction& action);
  void rename_player(std::string_view from, const std::string& to);

 private:
  Round() = default;

  Turn next_turn() const;
  Turn turn_of(std::size_t player) const;
  std::optional<std::size_t> next_player() const;
  bool may_hit(int player) const;
  physics::Point place_of(const Card& card) const;
  Latest& latest() { return state_.latest[group_]; }
  void add_card(const Golfer& golfer);
  void require_own(int player) const;
  void require_no_event(const std::string& what) const;

  bool is_decided() const;
  std::optional<int> useless_score(int player) const;
  int worst_score(int player) const;
  /// Those who play the same ball as this player, who is among them unless they have retired from a team.
  std::vector<int> ball_partners(int player) const;
  /// For each group, whether it must play the same hole as this one.
  std::array<bool, max_players> groups_tied_to(int group) const;
  void share_ball(int player);
  void count_attempt(StrokeReport& report, const Stroke& stroke);
  void choose_ball_if_all_have_hit(StrokeReport& report);
  void choose_ball(StrokeReport& report, int player);
  void set_mulligan_point(std::optional<int> player);
  void follow_recordings();
  bool must_keep_card(int player) const;
  void retire(int player);
  void concede_stroke(StrokeReport& report);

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
  void apply(const Concede& action);
  void apply(const ChooseBall& action);
  void apply(const Withdraw& action);

  std::shared_ptr<const Course> course_;
  RoundState state_;
  int group_ = 0;
};

}  // namespace loftwire::golf
