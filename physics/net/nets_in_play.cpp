#include "nets_in_play.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace loftwire::physics {
namespace {

// Once a shot's cloths have this many points, any more are flat sheets. That bounds what a shot can cost.
constexpr std::size_t max_soft_points = 250;

}  // namespace

NetsInPlay::NetsInPlay(const Conditions& conditions, const WindField& wind, const Integrator& integrator)
    : wind_(wind),
      integrator_(integrator),
      radius_m_(conditions.ball->radius_m),
      air_density_(density(conditions.air)),
      panels_(panels_of(conditions.nets, conditions.landscape->terrain())) {
  constexpr double spare = 1.4;
  for (const Panel& panel : panels_) {
    bellies_m_.push_back(integrator.soft_bodies ? spare * belly_of(panel, breeze_on(panel)) : 0);
  }
}

// A heavy net follows the mean wind at its middle, and not the gusts.
Breeze NetsInPlay::breeze_on(const Panel& panel) const { return {wind_.mean_at(panel.at(0.5, 0.5).y), air_density_}; }

const NetsInPlay::Woken* NetsInPlay::find(std::size_t panel) const {
  const auto found = std::ranges::find(woken_, panel, &Woken::panel);
  return found == woken_.end() ? nullptr : &*found;
}

bool NetsInPlay::in_belly(std::size_t panel, Vec3 centre) const {
  const Panel& frame = panels_[panel];
  const double belly_m = bellies_m_[panel];
  const bool downwind = dot(centre - frame.origin, frame.normal()) * belly_m > 0;
  return distance_to(frame, centre) < radius_m_ + (downwind ? std::abs(belly_m) : 0);
}

double NetsInPlay::last_clear_time(const Meeting& meeting, std::span<const Sample> knots, double earliest_t) const {
  constexpr double stride_m = 0.02;
  constexpr double longest_stride_s = 0.05;
  if (const Woken* known = find(meeting.panel); known != nullptr && known->cloth.moves_at(earliest_t)) {
    return earliest_t;
  }
  for (double t = meeting.t; t > earliest_t;) {
    const Sample ball = sample_at(knots, t);
    if (t < meeting.t && !in_belly(meeting.panel, ball.pos + Vec3{0, radius_m_, 0})) return t;
    t -= stride_m / std::max(length(ball.vel), stride_m / longest_stride_s);
  }
  return earliest_t;
}

void NetsInPlay::expect(std::size_t panel, Vec3 focus, Vec3 centre, double t) {
  for (Woken& each : woken_) each.cloth.wait_until(t, integrator_.soft_step_share);
  if (find(panel) == nullptr) wake(panel, focus, centre, t);
}

void NetsInPlay::wake_near(Vec3 centre, double reach_m, double t) {
  for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
    if (find(panel) == nullptr && distance_to(panels_[panel], centre) < reach_m + std::abs(bellies_m_[panel])) {
      wake(panel, centre, centre, t);
    }
  }
}

void NetsInPlay::wake(std::size_t panel, Vec3 focus, Vec3 centre, double t) {
  const Panel& frame = panels_[panel];
  Cloth& cloth = woken_.emplace_back(Woken{panel, Cloth(frame), {}}).cloth;
  if (!integrator_.soft_bodies || soft_points_ >= max_soft_points) return;
  Cloth soft(frame, breeze_on(frame), focus, t);
  soft_points_ += soft.body().pos.size();
  // A ball that is already where the belly would be could find itself on the wrong side of it.
  if (soft.is_clear_of(centre, radius_m_ / 2)) cloth = std::move(soft);
}

void NetsInPlay::note_move(Vec3 from, Vec3 to) {
  for (Woken& each : woken_) {
    const Panel& frame = panels_[each.panel];
    const double before = dot(from - frame.origin, cross(frame.along, frame.up));
    const double after = dot(to - frame.origin, cross(frame.along, frame.up));
    if ((before > 0) == (after > 0)) continue;
    const auto [u, v] = frame.shares_of(from + before / (before - after) * (to - from));
    if (u >= 0 && u <= 1 && v >= 0 && v <= 1) each.crossings += before > 0 ? 1 : -1;
  }
}

bool NetsInPlay::beyond_a_frame() const {
  return std::ranges::any_of(woken_, [](const Woken& each) { return each.crossings != 0; });
}

void NetsInPlay::stiffen() {
  woken_.clear();
  soft_points_ = max_soft_points;
}

void NetsInPlay::hand_films_to(Recorder& recorder) {
  if (!recorder.wants_films()) return;
  for (Woken& each : woken_) {
    if (std::optional<Film> film = each.cloth.finish_film(integrator_.soft_step_share)) recorder.film(*std::move(film));
  }
}

}  // namespace loftwire::physics
