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

/// A golfer who picks a club and a power for the distance, and does not always hit it straight.
/// The same seed plays the same shots.
class ComputerPlayer {
 public:
  explicit ComputerPlayer(int seed);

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

  std::mt19937 random_;
  double usual_axis_deg_;  ///< This golfer's own draw or fade.
};

}  // namespace loftwire::golf
