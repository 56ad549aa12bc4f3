#pragma once

#include <random>

#include "golf/round/round.hpp"
#include "golf/swing/swing.hpp"

namespace loftwire::golf {

/// A club and what it did to the ball, with HLA counted from the aim line.
struct ChosenShot {
  Club club = Club::dr;
  physics::Launch launch;
};

/// How much a golfer's strokes vary, as standard deviations. By default, with the average bag, a decent amateur's.
struct Skill {
  double putt_line_deg = 2.4;
  double putt_pace = 0.09;  ///< Of the ball's speed, as are the next two.
  double full_swing_pace = 0.04;
  double chip_pace = 0.14;
  double start_line_deg = 4;
  double launch_angle_deg = 1.2;
  double spin_share = 0.08;
  double curve_deg = 9;  ///< Of the spin axis, for a ball launched as low as a drive.
  double own_curve_deg = 2.5;
  double mishit_share = 0.14;  ///< The share of strokes that are caught heavy or thin.
};

/// A golfer who picks a club and a power for the distance, and does not always hit it straight.
/// The same seed plays the same shots.
class ComputerPlayer {
 public:
  explicit ComputerPlayer(int seed, const Skill& skill = {});

  /// The round's next stroke, from a stance aimed at `turn.aim_deg`. `conditions` give the weather and the ball.
  ChosenShot play(const Round& round, const ClubTables& tables, const physics::Conditions& conditions);
  /// A shot on the range, at a target this far down the aim line.
  ChosenShot practise(double target_m, const ClubTables& tables);

 private:
  /// The launch that comes of trying for this one.
  ChosenShot attempt(const ChosenShot& meant, const ClubTables& tables);
  /// From 0 to 1. The standard library's distributions differ between platforms.
  double uniform();
  double normal(double deviation);

  Skill skill_;
  std::mt19937 random_;
  double usual_axis_deg_;  ///< This golfer's own draw or fade.
};

}  // namespace loftwire::golf
