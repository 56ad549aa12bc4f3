#pragma once

#include <optional>
#include <vector>

#include "../air/wind.hpp"
#include "../conditions.hpp"
#include "../maths/integrator.hpp"
#include "../recorder.hpp"
#include "approach.hpp"
#include "cloth.hpp"

namespace loftwire::physics {

/// The nets during one shot. A panel gets its cloth only when the ball comes near.
class NetsInPlay {
 public:
  struct Woken {
    std::size_t panel;
    Cloth cloth;
    std::optional<double> touched_t;  ///< The last time that the ball pressed on it.
    int crossings = 0;                ///< Of its frame by the ball's centre: those one way, less those the other.
  };

  /// All must outlive it.
  NetsInPlay(const Conditions& conditions, const WindField& wind, const Integrator& integrator);

  std::span<const Panel> panels() const { return panels_; }
  std::vector<Woken>& woken() { return woken_; }

  /// The latest time, not before `earliest_t`, at which a ball on its way to a meeting is sure not to touch the cloth.
  double last_clear_time(const Meeting& meeting, std::span<const Sample> knots, double earliest_t) const;
  /// Brings every cloth to the time `t`, and weaves that of the panel that the ball is about to meet at `focus`.
  void expect(std::size_t panel, Vec3 focus, Vec3 centre, double t);
  /// Weaves the cloth of each other panel that could be within `reach_m`.
  void wake_near(Vec3 centre, double reach_m, double t);
  void note_move(Vec3 from, Vec3 to);
  /// Whether the ball has gone through a frame and not come back.
  bool beyond_a_frame() const;
  /// Starts again, with a flat sheet for every cloth.
  void stiffen();
  /// Lets the cloths swing out, for those who want to see that.
  void hand_films_to(Recorder& recorder);

 private:
  const Woken* find(std::size_t panel) const;
  Breeze breeze_on(const Panel& panel) const;
  bool in_belly(std::size_t panel, Vec3 centre) const;
  void wake(std::size_t panel, Vec3 focus, Vec3 centre, double t);

  const WindField& wind_;
  const Integrator& integrator_;
  double radius_m_;
  double air_density_;
  std::vector<Panel> panels_;
  std::vector<double> bellies_m_;  ///< The most that each can bulge along its normal.
  std::vector<Woken> woken_;
  std::size_t soft_points_ = 0;
};

}  // namespace loftwire::physics
