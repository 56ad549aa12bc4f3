#pragma once

#include <optional>
#include <string_view>

#include "golf/strike.hpp"

namespace loftwire::formats {

/// Spin in either or both of the forms that monitors use. They send 0 for the form that they lack.
struct MeasuredSpin {
  std::optional<double> total_rpm;
  std::optional<double> axis_deg;
  std::optional<double> back_rpm;  ///< total·cos(axis). Negative is topspin.
  std::optional<double> side_rpm;  ///< total·sin(axis). Positive is right.
};

struct Spin {
  double rpm = 0;
  double axis_deg = 0;  ///< Within ±180°.
};

/// The spin that a reading stands for, or nothing if it holds no amount of spin at all. The first of these that fits
/// is taken: both components; back spin with no axis; total and axis; back spin and axis; side spin alone.
/// A negative total with nothing better beside it is passed on, for the caller to refuse.
std::optional<Spin> resolve_spin(const MeasuredSpin& measured);

/// A launch as a monitor, a file or the command line gave it, not yet checked.
struct MeasuredLaunch {
  double speed_mps = 0;
  std::optional<double> vla_deg;
  std::optional<double> hla_deg;
  MeasuredSpin spin;
};

/// What the source calls each value, so that a refusal can name it.
struct LaunchNames {
  std::string_view speed;
  std::string_view vla;
  std::string_view hla;
  std::string_view spin;
};

/// Checks a launch against the accepted range, resolves its spin and estimates spin that was not measured.
/// Throws InputError, in the golfer's units.
golf::Strike make_strike(const MeasuredLaunch& measured, const LaunchNames& names);

}  // namespace loftwire::formats
