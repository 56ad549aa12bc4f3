#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "../maths/motion.hpp"
#include "../recorder.hpp"
#include "../simulate.hpp"
#include "../terrain/solid_index.hpp"

namespace loftwire::physics {

/// A ball's meeting with something.
struct Hit {
  double t = 0;  ///< From the start of the step.
  Vec3 pos;      ///< Of the ball's lowest point, just clear of the thing.
  Vec3 normal;   ///< A unit vector, towards the ball.
  EventKind kind = EventKind::trunk;
  Material material;
};

/// All that one shot can hit: its landscape's trees, buildings and flagsticks, and the frames of its nets.
/// A thing that the ball starts inside is not there for it. The conditions must outlive this object.
class SolidsInPlay {
 public:
  SolidsInPlay(const Conditions& conditions, const Stance& stance, const Integrator& integrator);

  /// Luck in the crowns follows from the launch, the place and the wind's seed, so a shot always replays alike.
  void draw_luck_for(const Launch& launch);

  bool empty() const { return index_ == nullptr && frames_.empty(); }
  /// They are out for a stroke from a green, and for a ball that is too large to drop beside one.
  bool has_flagsticks() const { return flagsticks_; }

  /// The first thing that the ball meets in a step of length `h`, in the air or on the ground.
  std::optional<Hit> first_hit(const Motion& from, const Motion& to, double h);
  /// Whether it could meet one in that step, whatever its luck.
  bool may_hit(const Motion& from, const Motion& to, double h) const;
  /// False if a ball whose lowest point stays in the box can meet none.
  bool any_near(const Box& box) const;

  /// Records a ball in the air as it arrives, and returns it as it leaves.
  BallState rebound(const BallState& ball, const Hit& hit, Phase phase, Recorder& recorder);
  /// Records a rolling ball as it arrives. Returns false if it goes no farther.
  bool rolls_on_after(const BallState& ball, const Hit& hit, Recorder& recorder);

  /// Whether the ball has come to rest above the ground, as on a roof.
  bool holds_ball() const { return holds_ball_; }
  /// For a shot that is played again from an earlier moment.
  void release_ball() { holds_ball_ = false; }

 private:
  template <typename Visit>
  void each_near(const Box& box, Visit visit) const;
  bool is_in_play(const Solid& solid) const;
  Hit hit_in_crown(double t, Vec3 way);
  void record(const BallState& ball, const Hit& hit, Phase phase, Recorder& recorder);
  /// From 0 to 1, without either.
  double draw();

  const Conditions& conditions_;
  Stance stance_;
  const SolidIndex* index_ = nullptr;
  std::vector<Solid> frames_;
  std::vector<const Solid*> around_start_;
  double radius_m_;
  bool flagsticks_ = false;
  std::uint64_t luck_ = 0;
  int hits_ = 0;
  bool holds_ball_ = false;
};

}  // namespace loftwire::physics
