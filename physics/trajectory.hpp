#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ground/surface.hpp"
#include "maths/vec3.hpp"
#include "soft/film.hpp"

namespace loftwire::physics {

/// `flight` lasts until the first touch, `bounce` covers the hops after it, and `roll` includes the skid.
enum class Phase : std::uint8_t { flight, bounce, roll };

/// A shot's last event is `rest`, `water` or `holed`. `leaves` is a twig in a crown, `trunk` a trunk or a limb, and
/// `post` a part of a net's frame.
enum class EventKind : std::uint8_t {
  apex,
  bounce,
  roll,
  rest,
  water,
  holed,
  net,
  leaves,
  trunk,
  building,
  flagstick,
  post
};

/// Whether it tells of something solid that the ball has hit.
constexpr bool is_impact(EventKind kind) { return kind >= EventKind::leaves; }

std::string_view name(Phase phase);
std::string_view name(EventKind kind);

/// The ball `t` seconds after the strike. Positions are of its lowest point, so y is 0 on level ground.
struct Sample {
  double t = 0;
  Vec3 pos;
  Vec3 vel;
  double spin_rpm = 0;
  Phase phase = Phase::flight;
  Vec3 spin_axis;  ///< A unit vector, by the right-hand rule. Zero for a ball with no spin.

  bool operator==(const Sample&) const = default;
};

/// Something worth telling a display about.
struct Event {
  double t = 0;
  Vec3 pos;
  EventKind kind = EventKind::rest;
  Surface surface = Surface::fairway;  ///< What a bounce is on. It means nothing for any other kind.
  double speed_mps = 0;                ///< With which a bounce or an impact arrives. Otherwise it is 0.

  bool operator==(const Event&) const = default;
};

/// The numbers of a shot. A ball that does not start upwards touches down at once, with no carry and no hang.
struct Outcome {
  double carry_m = 0;         ///< Straight over the ground from the start to the first touch.
  double total_m = 0;         ///< Likewise to where the ball stops.
  double apex_m = 0;          ///< The greatest height in the air above the start, bounces included.
  double offline_m = 0;       ///< Right of the aim line, at the first touch.
  double hang_s = 0;          ///< Time to the first touch.
  double land_deg = 0;        ///< Descent below the horizontal, at the first touch.
  double roll_m = 0;          ///< Total less carry: negative for a ball that spins back.
  double curve_m = 0;         ///< Right of the line that the ball started on, at the first touch.
  double land_speed_mps = 0;  ///< At the first touch.
  Vec3 rest;
  Surface surface = Surface::fairway;  ///< Under the ball at rest.
  bool holed = false;
  /// On uneven ground, the carry to where the flight comes down through its starting height, hills or no hills.
  std::optional<double> flat_carry_m;
  /// For a ball that met a net before the ground, the carry that it would have had.
  std::optional<double> free_carry_m;
  bool goal = false;  ///< It went in at the mouth of a goal.

  bool operator==(const Outcome&) const = default;
};

/// The ball at a time on the spline through `knots`. See `Trajectory::at`.
Sample sample_at(std::span<const Sample> knots, double t);

/// A whole shot, from the strike to rest. Immutable, so threads may share it.
class Trajectory {
 public:
  /// `knots` is not empty, and both lists are in time order.
  Trajectory(std::vector<Sample> knots, std::vector<Event> events, const Outcome& outcome,
             std::vector<Film> films = {});

  /// The knots of a cubic Hermite spline in position and velocity. An impact is two knots with the same time.
  std::span<const Sample> knots() const { return knots_; }
  /// In time order.
  std::span<const Event> events() const { return events_; }
  /// How nets and a soft shell moved, in the order that they were first touched.
  std::span<const Film> films() const { return films_; }
  const Outcome& outcome() const { return outcome_; }
  /// Seconds from the strike to rest.
  double duration() const { return knots_.back().t; }

  /// Interpolates the knots. Up to the first knot's time this is that knot, and from `duration()` on the last.
  /// At the moment of an impact it is the ball as it leaves.
  Sample at(double t) const { return sample_at(knots_, t); }

 private:
  std::vector<Sample> knots_;
  std::vector<Event> events_;
  std::vector<Film> films_;
  Outcome outcome_;
};

}  // namespace loftwire::physics
