#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "air/air.hpp"
#include "air/wind.hpp"
#include "ball.hpp"
#include "ground/surface.hpp"
#include "net/net.hpp"
#include "terrain/landscape.hpp"

namespace loftwire::physics {

/// A circle whose surface overrides all that is mapped there. With no radius there is none.
struct Zone {
  Surface surface = Surface::green;
  Circle circle;

  bool operator==(const Zone&) const = default;
};

/// How a putt that comes with no spin starts. A monitor that reads at impact sees it before it skids down to 5/7 of its
/// speed. A webcam sees it after that, and GSPro treats every putt so.
enum class PuttLaunch { skid, roll };
inline constexpr std::array<std::string_view, 2> putt_launch_names{"skid", "roll"};

/// Everything that decides a shot apart from its launch. Cheap to copy.
struct Conditions {
  Air air;
  Wind wind;
  Surface surface = Surface::fairway;                        ///< Wherever no zone or area lies.
  double stimp_ft = 10;                                      ///< The speed of greens, as a Stimpmeter reads it.
  std::shared_ptr<const BallProfile> ball = default_ball();  ///< Never null.
  double drag_scale = 1;                                     ///< Multiplies the ball's drag coefficient.
  double lift_scale = 1;                                     ///< Multiplies the ball's lift coefficient.
  Zone zone;
  std::shared_ptr<const Landscape> landscape = flat_landscape();  ///< Never null.
  std::vector<Net> nets;
  bool soft_shell = false;    ///< An inflated ball meets turf and nets with a shell that squashes.
  double pressure_bar = 0.8;  ///< In that shell, above the air outside.
  PuttLaunch putt_launch = PuttLaunch::skid;
  Firmness firmness = Firmness::normal;
  int pin_set = 0;          ///< Which of the landscape's cups are open: see `Cup::pin_sets`.
  bool solid_posts = true;  ///< If false, a ball passes through the posts and bars of nets.

  bool has_soft_shell() const { return soft_shell && ball->inflated; }

  /// Balls and landscapes are compared by identity.
  bool operator==(const Conditions&) const = default;
};

/// The accepted range. Every shot in conditions inside it ends, with finite numbers.
namespace limits {
inline constexpr double min_temperature_c = -40;
inline constexpr double max_temperature_c = 60;
inline constexpr double min_altitude_m = -500;
inline constexpr double max_altitude_m = 6000;
inline constexpr double min_pressure_hpa = 400;
inline constexpr double max_pressure_hpa = 1100;
inline constexpr double max_wind_mps = 45;
inline constexpr double max_shear = 0.5;
inline constexpr double max_gust_pct = 50;
inline constexpr double max_putt_mps = 15;  // A faster ball is never started rolling.
inline constexpr double min_stimp_ft = 4;
inline constexpr double max_stimp_ft = 18;
inline constexpr double max_force_scale = 3;  // of drag_scale and lift_scale
inline constexpr double min_pressure_bar = 0.3;
inline constexpr double max_pressure_bar = 1.5;
}  // namespace limits

}  // namespace loftwire::physics
