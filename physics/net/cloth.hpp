#pragma once

#include <optional>

#include "../soft/pad.hpp"
#include "../soft/springs.hpp"
#include "net.hpp"

namespace loftwire::physics {

/// The air that a cloth hangs in.
struct Breeze {
  Vec3 wind;
  double density = 0;
};

/// About how far the wind bellies a panel's cloth along its normal.
double belly_of(const Panel& panel, const Breeze& breeze);

/// The netting of one panel, pinned along its four edges.
///
/// It is a grid of points that is fine round one place and ever coarser away from it, so that a net of any size costs
/// the same. It swings freely for a while, is then drawn back to how it hung, and stays there.
class Cloth {
 public:
  static constexpr double swing_s = 1.5;

  /// A flat sheet that never moves.
  explicit Cloth(const Panel& panel);
  /// Hanging at rest at the time `t`, and fine round `focus`.
  Cloth(const Panel& panel, const Breeze& breeze, Vec3 focus, double t);

  /// A place on the cloth.
  struct Spot {
    Pad pad;
    double distance_m = 0;
    std::array<std::size_t, 3> points{};
    std::array<double, 3> weights{};
  };
  /// The place nearest to `centre`, if one is within `reach_m`.
  std::optional<Spot> nearest(Vec3 centre, double reach_m) const;
  /// Gives a spot the place and velocity that its pad now has.
  void follow(const Spot& spot, const Pad& pad);
  /// Whether `centre` is further than `margin_m` from the box round all of the cloth.
  bool is_clear_of(Vec3 centre, double margin_m) const;

  bool moves_at(double t) const;
  /// Starts a step, if the last has ended, and returns how much of it is left. `move` may take that in parts, with
  /// contacts in between.
  double start_step(double step_share);
  void move(double h);
  /// Steps on to a time with nothing touching it.
  void wait_until(double t, double step_share);

  const SpringBody& body() const { return body_; }
  /// Starts to film it, at the ball's first touch.
  void start_film(const Pad& touched, std::size_t panel);
  /// Lets it swing out, and hands the film over, if there is one.
  std::optional<Film> finish_film(double step_share);

 private:
  void weave();
  bool swinging() const { return t_ < swings_until_; }

  Panel panel_;
  std::vector<double> u_;
  std::vector<double> v_;
  SpringBody body_;
  std::vector<Vec3> hanging_;
  double t_ = 0;
  double step_left_s_ = 0;
  double swings_until_;
  double stable_step_s_ = 0;
  std::optional<Film> film_;
};

}  // namespace loftwire::physics
