#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "play/course/course.hpp"
#include "play/rule_error.hpp"
#include "play/shot.hpp"

namespace loftwire::play {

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
};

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
};
using RoundAction = std::variant<Mulligan, PickUp, AddPlayer, RemovePlayer, Placing, ChangeRules>;

/// The rules of stroke play, and where a round stands. A value: copying it is cheap.
class Round {
 public:
  /// Throws RuleError.
  Round(std::shared_ptr<const Course> course, RoundPlan plan);

  const Course& course() const;
  /// What was drawn for this round, if anything was.
  std::optional<physics::Wind> wind() const;
  /// Nothing once the round is over.
  std::optional<Turn> turn() const;

  /// Moves a shot to the turn's place: its start, lie, ground, player, hand, course and hole. Its aim and weather stay.
  /// There must be a turn.
  void prepare(Shot& shot) const;
  /// Counts a prepared shot that has been flown.
  void record(const Shot& shot, const physics::Trajectory& flight);
  /// Throws RuleError, and then nothing has changed.
  void act(const RoundAction& action);
};

}  // namespace loftwire::play
