#pragma once

#include <optional>

#include "golf/club.hpp"
#include "golf/strike.hpp"

/// From the ball back to the club that struck it.
namespace loftwire::golf {

/// The constants of the model of impact. The defaults are fitted to TrackMan's club data; see docs/coaching.md.
struct ImpactModel {
  double face_per_spin_deg = 28.6;
  double path_least_deg = 4.99;
  double path_per_spin_deg = 30.8;
  double path_per_launch = 0.42;
  double widest_path_deg = 10.5;
  double square_smash = 1.41;
  double glance_per_spin = 0.438;
  double glance_per_launch = 0.471;
  double smash_growth = 0.129;
};

/// What the club probably did. Angles are positive to the right of the aim line.
struct ClubEstimate {
  double face_deg = 0;
  double path_deg = 0;
  double speed_mps = 0;
};

/// The model's own answer, for any launch.
ClubEstimate club_behind(const physics::Launch& launch, const ImpactModel& model = {});

/// Nothing where the ball does not tell: for a putt, a kick, a skied or topspun ball, and spin that was not measured.
std::optional<ClubEstimate> estimate_club(const Strike& strike, std::optional<Club> club,
                                          const physics::BallProfile& ball);

/// Both are measured, or both are estimated.
struct FaceAndPath {
  double face_deg = 0;
  double path_deg = 0;
  bool estimated = false;
};
std::optional<FaceAndPath> face_and_path(const ClubData& measured, const std::optional<ClubEstimate>& estimate);

/// How steeply upward a club must travel to give a launch. It is too rough to show, but tells what no club can do.
double attack_needed_deg(const physics::Launch& launch);
/// The loft at impact that gives a launch.
double loft_needed_deg(const physics::Launch& launch);

}  // namespace loftwire::golf
