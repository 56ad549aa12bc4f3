#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "golf/shot.hpp"

namespace loftwire::analysis {

enum class Remedy { start_on_line, take_out_curve, allow_for_wind };
inline constexpr std::array<std::string_view, 3> remedy_names{"start_on_line", "take_out_curve", "allow_for_wind"};

/// The same shot with one thing changed.
struct Ghost {
  Remedy remedy;
  golf::Shot shot;
  physics::Trajectory flight;
};

/// Why a shot landed where it did. The three parts add up to `offline_m`; each is positive to the right.
struct Miss {
  double offline_m = 0;
  double start_line_m = 0;     ///< Where it would have landed in calm air with a level spin axis.
  double curve_m = 0;          ///< What the tilt of its axis adds to that.
  double wind_m = 0;           ///< What the wind adds to that.
  double wind_carry_m = 0;     ///< What the wind did to its carry.
  std::optional<Ghost> ghost;  ///< The change that lands nearest the aim line. None if no one change gains a metre.
};

/// Its few flights take the single path, so that the parts add up to the very number that the golfer saw.
Miss explain_miss(golf::Shot shot);

}  // namespace loftwire::analysis
