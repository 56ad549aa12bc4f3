#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "maths/motion.hpp"
#include "trajectory.hpp"
#include "units.hpp"

namespace loftwire::physics {

/// Is told of a shot as it unfolds. It always keeps the highest point, and the whole path if asked to.
class Recorder {
 public:
  enum class Keep : std::uint8_t { path, peak_only };

  /// One that can be rewound holds the path meanwhile, whatever it is to keep.
  explicit Recorder(Keep keep, bool rewindable = false);

  void knot(const BallState& ball, Phase phase) {
    if (holds_path_) add_knot(ball, phase);
  }

  void event(const BallState& ball, EventKind kind) {
    if (holds_path_) events_.push_back({ball.t, ball.pos, kind});
  }

  /// `ball` is as it arrives.
  void bounce(const BallState& ball, Surface surface) {
    if (holds_path_) events_.push_back({ball.t, ball.pos, EventKind::bounce, surface, length(ball.vel)});
  }

  /// `ball` is as it arrives at something solid.
  void impact(const BallState& ball, EventKind kind) {
    if (holds_path_) events_.push_back({.t = ball.t, .pos = ball.pos, .kind = kind, .speed_mps = length(ball.vel)});
  }

  /// Offers a point for the apex. Only the highest of the shot becomes an event.
  void crest(double t, Vec3 pos) {
    if (pos.y > peak_.pos.y) peak_ = {t, pos, EventKind::apex};
  }

  /// Heights count from here.
  void start(Vec3 pos) { peak_.pos = pos; }

  bool wants_films() const { return keep_ == Keep::path; }
  /// Only the first few squashes of a shell are kept.
  void film(Film film);

  Vec3 peak() const { return peak_.pos; }
  std::span<const Sample> knots() const { return knots_; }
  std::span<const Event> events() const { return events_; }

  /// Forgets all that came after the time `t`, and returns the ball as it was then. That becomes the last knot.
  BallState rewind(double t);

  /// Hands over the path.
  Trajectory finish(const Outcome& outcome) &&;

 private:
  void add_knot(const BallState& ball, Phase phase);

  Keep keep_;
  bool rewindable_;
  bool holds_path_;
  Event peak_;
  std::vector<Sample> knots_;
  std::vector<Vec3> spins_;  ///< Of each knot, if it is rewindable.
  std::vector<Event> events_;
  std::vector<Film> films_;
};

}  // namespace loftwire::physics
