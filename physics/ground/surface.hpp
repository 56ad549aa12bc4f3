#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace loftwire::physics {

/// What the ground is covered with.
enum class Surface : std::uint8_t {
  firm,
  fairway,
  fairway_soft,
  rough,
  green,
  sand,
  water,
  tee,
  path,
  fringe,
  first_cut,
  deep_rough
};

/// The public name of each surface, in the order of the enumeration.
inline constexpr std::array<std::string_view, 12> surface_names{"firm",  "fairway", "fairway_soft", "rough",
                                                                "green", "sand",    "water",        "tee",
                                                                "path",  "fringe",  "first_cut",    "deep_rough"};

constexpr std::string_view name(Surface surface) { return surface_names.at(static_cast<std::size_t>(surface)); }

/// How dry the fairways and greens are.
enum class Firmness : std::uint8_t { soft, normal, firm };
inline constexpr std::array<std::string_view, 3> firmness_names{"soft", "normal", "firm"};

/// How a surface treats a ball. bounce.hpp and roll.cpp give the equations.
struct Turf {
  double slow_restitution = 0;    ///< The share of a gentle impact's speed that comes back.
  double fast_restitution = 0;    ///< The same for an impact hard enough to crush the surface.
  double crater_s_per_m = 0;      ///< How steep a pitch mark grows with impact speed. More stops a ball sooner.
  double friction = 0;            ///< Coulomb's coefficient. More makes spin bite and a skid end sooner.
  double rolling_resistance = 0;  ///< A slow ball's deceleration, in g. More shortens every roll.
  double drag_per_m = 0;          ///< Deceleration over speed squared. More shortens fast rolls.
  double grass_depth_m = 0;       ///< How high a hopping ball still feels that drag. More shortens skims.
  bool follows_stimp = false;     ///< The rolling resistance comes from the Stimpmeter reading instead.
  bool sinks = false;             ///< A ball ends where it touches.
  double crushing_mps = 20.8;     ///< The speed into it from which the fast restitution holds.
  double plough_s_per_m = 0;      ///< How hard the soil ahead of the ball resists. More takes speed, and lifts nothing.
  double shallow_digging = 0;     ///< From 0 to 1: how much more a shallow landing digs than a steep one.
  double settling_mps = 0.1;      ///< What the grass takes from every rebound.
  double yielding_mps = 0;        ///< A ball that comes down more slowly than this leaves hardly any pitch mark.
};

/// How every surface treats a ball.
struct SurfaceCatalogue {
  std::array<Turf, surface_names.size()> surfaces{};
  Turf soft_green;
  Turf firm_green;

  constexpr Turf& operator[](Surface surface) { return surfaces.at(static_cast<std::size_t>(surface)); }
  constexpr const Turf& operator[](Surface surface) const { return surfaces.at(static_cast<std::size_t>(surface)); }
};

/// config/data/surfaces.json, which the build compiles in.
const SurfaceCatalogue& shipped_surfaces();
/// config/data/surfaces-1.json: the ground of release 1.0, which its shots and ball profiles still play on.
const SurfaceCatalogue& version_1_surfaces();

inline const Turf& shipped_turf(Surface surface) { return shipped_surfaces()[surface]; }

}  // namespace loftwire::physics
