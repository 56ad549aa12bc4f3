#include "recorder.hpp"

#include <algorithm>
#include <cassert>

#include "maths/hermite.hpp"

namespace loftwire::physics {

Recorder::Recorder(Keep keep, bool rewindable)
    : keep_(keep), rewindable_(rewindable), holds_path_(keep == Keep::path || rewindable) {
  if (!holds_path_) return;
  // Room for any ordinary shot.
  knots_.reserve(96);
  events_.reserve(16);
  if (rewindable) spins_.reserve(96);
}

void Recorder::add_knot(const BallState& ball, Phase phase) {
  const double spin = length(ball.spin);
  knots_.push_back({ball.t, ball.pos, ball.vel, spin / units::rpm, phase, spin > 0 ? ball.spin / spin : Vec3{}});
  if (rewindable_) spins_.push_back(ball.spin);
}

void Recorder::film(Film film) {
  constexpr std::size_t max_squashes = 6;
  if (wants_films() && (film.kind == Film::Kind::net || films_.size() < max_squashes))
    films_.push_back(std::move(film));
}

BallState Recorder::rewind(double t) {
  assert(rewindable_);
  const auto kept = static_cast<std::size_t>(std::ranges::upper_bound(knots_, t, {}, &Sample::t) - knots_.begin());
  const Sample then = sample_at(knots_, t);
  Vec3 spin = spins_[kept - 1];
  if (kept < knots_.size()) {
    spin = spin + (t - knots_[kept - 1].t) / (knots_[kept].t - knots_[kept - 1].t) * (spins_[kept] - spin);
  }
  const BallState ball{t, then.pos, then.vel, spin};
  knots_.resize(kept);
  spins_.resize(kept);
  if (t > knots_.back().t) add_knot(ball, then.phase);
  std::erase_if(events_, [t](const Event& event) { return event.t > t; });
  std::erase_if(films_, [t](const Film& film) { return film.t > t; });

  if (peak_.t <= t) return ball;
  peak_ = {.pos = knots_.front().pos};
  for (std::size_t i = 1; i < knots_.size(); ++i) {
    const Sample& from = knots_[i - 1];
    const Sample& to = knots_[i];
    if (from.phase == Phase::roll || to.t == from.t) continue;
    const double top_t =
        from.t + physics::crest({from.pos.y, from.vel.y, to.pos.y, to.vel.y, to.t - from.t}).value_or(0);
    crest(top_t, sample_at(knots_, top_t).pos);
    crest(to.t, to.pos);
  }
  return ball;
}

Trajectory Recorder::finish(const Outcome& outcome) && {
  if (peak_.kind == EventKind::apex) events_.insert(std::ranges::lower_bound(events_, peak_.t, {}, &Event::t), peak_);
  std::ranges::stable_sort(films_, {}, &Film::t);
  return {std::move(knots_), std::move(events_), outcome, std::move(films_)};
}

}  // namespace loftwire::physics
