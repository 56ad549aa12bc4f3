#include "trajectory.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <utility>

#include "maths/hermite.hpp"

namespace loftwire::physics {

std::string_view name(Phase phase) {
  constexpr std::array<std::string_view, 3> names{"flight", "bounce", "roll"};
  return names.at(static_cast<std::size_t>(phase));
}

std::string_view name(EventKind kind) {
  constexpr std::array<std::string_view, 12> names{"apex", "bounce", "roll",  "rest",     "water",     "holed",
                                                   "net",  "leaves", "trunk", "building", "flagstick", "post"};
  return names.at(static_cast<std::size_t>(kind));
}

Trajectory::Trajectory(std::vector<Sample> knots, std::vector<Event> events, const Outcome& outcome,
                       std::vector<Film> films)
    : knots_(std::move(knots)), events_(std::move(events)), films_(std::move(films)), outcome_(outcome) {
  assert(!knots_.empty());
  // Thousands wait to be played out at once.
  knots_.shrink_to_fit();
  events_.shrink_to_fit();
}

Sample sample_at(std::span<const Sample> knots, double t) {
  if (t <= knots.front().t && t < knots.back().t) return knots.front();
  const auto next = std::ranges::upper_bound(knots, t, {}, &Sample::t);
  if (next == knots.end()) return knots.back();

  const Sample& from = *std::prev(next);
  const Hermite path(from.pos, from.vel, next->pos, next->vel, next->t - from.t);
  const double since = t - from.t;
  const double share = since / path.span;
  const Vec3 spin = (1 - share) * from.spin_rpm * from.spin_axis + share * next->spin_rpm * next->spin_axis;
  return {t,          path.value(since), path.rate(since), std::lerp(from.spin_rpm, next->spin_rpm, share),
          from.phase, direction(spin)};
}

}  // namespace loftwire::physics
