#pragma once

#include <cstdint>
#include <vector>

#include "maths/motion.hpp"
#include "trajectory.hpp"
#include "units.hpp"

namespace loftwire::physics {

/// Is told of a shot as it unfolds. It always keeps the highest point, and the whole path if asked to.
class Recorder {
 public:
  enum class Keep : std::uint8_t { path, peak_only };

  explicit Recorder(Keep keep);

  void knot(const BallState& ball, Phase phase) {
    if (keep_ == Keep::path) knots_.push_back({ball.t, ball.pos, ball.vel, length(ball.spin) / units::rpm, phase});
  }

  void event(const BallState& ball, EventKind kind) {
    if (keep_ == Keep::path) events_.push_back({ball.t, ball.pos, kind});
  }

  /// Offers a point for the apex. Only the highest of the shot becomes an event.
  void crest(double t, Vec3 pos) {
    if (pos.y > peak_.pos.y) peak_ = {t, pos, EventKind::apex};
  }

  /// Heights count from here.
  void start(Vec3 pos) { peak_.pos = pos; }

  Vec3 peak() const { return peak_.pos; }

  /// Hands over the path.
  Trajectory finish(const Outcome& outcome) &&;

 private:
  Keep keep_;
  Event peak_;
  std::vector<Sample> knots_;
  std::vector<Event> events_;
};

}  // namespace loftwire::physics
