#include "golf/impact.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "golf/sport.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

using physics::units::degree;

/// The speed of the ball's surface about its centre, as a share of its speed through the air.
double spin_ratio_of(const physics::Launch& launch) {
  constexpr double ball_radius_m = 0.02135;
  return launch.spin_rpm * 2 * std::numbers::pi / 60 * ball_radius_m / std::max(launch.speed_mps, 1.0);
}

}  // namespace

// The ball leaves in the plane of the face's normal and the club's velocity, between the two, and spins about that
// plane's normal. So both lie on the line through the launch direction that the spin axis τ tilts. With the spin ratio
// s, the launch angle φ and the start line h:
//
//   face = h + a · s · sin τ / cos φ
//   path = P · tanh((h − (b + c · atan 3s + d · φ) · sin τ / cos φ) / P)
//
// A more glancing blow spins the ball more and launches it higher, so both measure the angle to the club's velocity.
// A strike off the centre tilts the axis too, and few golfers swing far across the line; P gives a wild tilt to that.
//
//   club speed = v / smash,   smash = k · cos(m · atan 3s + n · φ) · (v / 100 mph)^g
//
// Only the club's speed along its face's normal drives the ball. Slow balls come from heavier lofts and poorer strikes.
ClubEstimate club_behind(const physics::Launch& launch, const ImpactModel& model) {
  constexpr double best_smash = 1.52;
  const double spin = spin_ratio_of(launch);
  const double glance = std::atan(3 * spin);
  const double sideways = std::sin(launch.axis_deg * degree) / std::cos(launch.vla_deg * degree);
  const double to_path_deg =
      model.path_least_deg + model.path_per_spin_deg * glance + model.path_per_launch * launch.vla_deg;
  const double smash = model.square_smash *
                       std::cos(model.glance_per_spin * glance + model.glance_per_launch * launch.vla_deg * degree) *
                       std::pow(launch.speed_mps / (100 * physics::units::mph), model.smash_growth);
  return {
      .face_deg = launch.hla_deg + model.face_per_spin_deg * spin * sideways,
      .path_deg = model.widest_path_deg * std::tanh((launch.hla_deg - to_path_deg * sideways) / model.widest_path_deg),
      .speed_mps = launch.speed_mps / std::min(smash, best_smash)};
}

std::optional<ClubEstimate> estimate_club(const Strike& strike, std::optional<Club> club,
                                          const physics::BallProfile& ball) {
  const physics::Launch& launch = strike.launch;
  const bool is_ordinary = launch.speed_mps >= 8 && launch.vla_deg >= -10 && launch.vla_deg <= 60 &&
                           std::abs(launch.axis_deg) <= 90 && launch.spin_rpm > 0 && spin_ratio_of(launch) <= 1.5;
  if (!is_ordinary || strike.spin_estimated || club == Club::pt || !traits_of(ball).is_hit_with_clubs)
    return std::nullopt;
  return club_behind(launch);
}

std::optional<FaceAndPath> face_and_path(const ClubData& measured, const std::optional<ClubEstimate>& estimate) {
  if (measured.face_to_target_deg && measured.path_deg)
    return FaceAndPath{*measured.face_to_target_deg, *measured.path_deg};
  if (!estimate) return std::nullopt;
  return FaceAndPath{estimate->face_deg, estimate->path_deg, /*estimated=*/true};
}

// In TrackMan's club data the median ball launches 30° · atan 4s above the club's travel, and 19.6° · s below its loft.
double attack_needed_deg(const physics::Launch& launch) {
  return launch.vla_deg - 30 * std::atan(4 * spin_ratio_of(launch));
}

double loft_needed_deg(const physics::Launch& launch) { return launch.vla_deg + 19.6 * spin_ratio_of(launch); }

}  // namespace loftwire::golf
