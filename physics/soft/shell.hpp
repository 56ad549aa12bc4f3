#pragma once

#include <optional>

#include "../conditions.hpp"
#include "../contact/ground.hpp"
#include "../recorder.hpp"
#include "pad.hpp"
#include "springs.hpp"

namespace loftwire::physics {

/// An inflated ball while it touches something: 60 points, joined by 90 ties, and held out by the air inside.
class Shell {
 public:
  /// Takes over from a rigid ball, with a pentagon square to the pad that it is about to meet.
  Shell(const BallProfile& profile, double pressure_bar, const BallState& ball, const Pad& pad);

  /// Whether it is worth making one for a ball that meets something so fast. A slower one hardly squashes, and a faster
  /// one would be pressed flat.
  static bool suits(const Conditions& conditions, double approach_mps);

  double longest_step() const { return longest_step_s_; }
  /// Returns whether any point pressed on the pad. The pad's velocity changes, but it is not moved.
  bool step(Pad& pad, double h);

  /// The rigid ball with the same centre, velocity and rate of turning.
  BallState ball() const;
  const SpringBody& body() const { return body_; }
  Film film(Film::Kind kind) &&;

 private:
  Vec3 centre() const;

  SpringBody body_;
  double radius_m_;
  double t_;
  double longest_step_s_ = 0;
  Film film_;
};

/// Bounces an inflated ball by its shell, and records that. It returns nothing, and records nothing, if the shell does
/// not suit the impact or does not leave the ground again. `step_share` shortens its steps.
std::optional<BallState> bounce_on_shell(const BallState& ball, const Footing& footing, const Conditions& conditions,
                                         double step_share, Recorder& recorder);

}  // namespace loftwire::physics
