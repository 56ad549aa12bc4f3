#include "diagnostics.hpp"

#include <algorithm>
#include <cmath>

#include "contact/ground.hpp"
#include "units.hpp"

namespace loftwire::physics {
namespace {

AeroPoint aero_point(const Sample& ball, const Aerodynamics& air, const WindField& wind) {
  return air.at(length(ball.vel - wind.at(ball.t, ball.pos.y)), ball.spin_rpm * units::rpm);
}

double peak_lift(const Trajectory& trajectory, const Aerodynamics& air, const WindField& wind) {
  constexpr int samples = 200;
  double peak = 0;
  for (int index = 0; index < samples; ++index) {
    const Sample ball = trajectory.at(trajectory.outcome().hang_s * index / samples);
    peak = std::max(peak, aero_point(ball, air, wind).lift);
  }
  return peak;
}

// `run_out` starts at the first touch and ends at rest.
double distance_drawn_back(std::span<const Sample> run_out) {
  const Vec3 forward = direction({run_out.front().vel.x, 0, run_out.front().vel.z});
  double distance = 0;
  for (const Sample& knot : run_out) distance = std::max(distance, dot(knot.pos - run_out.back().pos, forward));
  return distance;
}

std::optional<Impact> first_impact(const Trajectory& trajectory, const Ground& ground) {
  const std::span<const Event> events = trajectory.events();
  const auto touch = std::ranges::find_if(
      events, [](const Event& event) { return event.kind != EventKind::apex && event.kind != EventKind::net; });
  if (touch == events.end() || (touch->kind != EventKind::bounce && touch->kind != EventKind::water)) return {};

  const std::span<const Sample> knots = trajectory.knots();
  const std::span<const Sample> run_out(std::ranges::lower_bound(knots, touch->t, {}, &Sample::t), knots.end());
  if (run_out.size() < 2) return {};
  const Footing footing = ground.under(touch->pos);
  const Vec3 in = tangential(run_out[0].vel, footing.normal);
  const Vec3 out = tangential(run_out[1].vel, footing.normal);
  return Impact{.surface = footing.surface,
                .tangential_in_mps = length(in),
                .tangential_out_mps = dot(in, out) < 0 ? -length(out) : length(out),
                .spin_in_rpm = run_out[0].spin_rpm,
                .spin_out_rpm = run_out[1].spin_rpm,
                .spin_back_m = distance_drawn_back(run_out)};
}

}  // namespace

Diagnostics diagnose(const Trajectory& trajectory, const Conditions& conditions) {
  const Aerodynamics air(conditions);
  const WindField wind(conditions.wind, trajectory.at(0).pos.y);
  return {.air_density_kg_m3 = density(conditions.air),
          .launch = aero_point(trajectory.at(0), air, wind),
          .peak_lift = peak_lift(trajectory, air, wind),
          .first_impact = first_impact(trajectory, Ground(conditions))};
}

}  // namespace loftwire::physics
