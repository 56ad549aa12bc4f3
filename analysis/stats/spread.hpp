#pragma once

#include <span>
#include <vector>

namespace loftwire::analysis {

/// The middle and the scatter of some values.
struct Spread {
  double median = 0;
  double q1 = 0;  ///< Quartiles are interpolated between ranks, as a spreadsheet's QUARTILE does.
  double q3 = 0;
  double mean = 0;
  double sd = 0;  ///< The sample standard deviation; 0 for one value.
};

/// There must be at least one value.
Spread spread_of(std::vector<double> values);
double median_of(std::vector<double> values);
/// The value that `share` of them lie below. It reorders them.
double quantile(std::vector<double>& values, double share);

/// A place on the ground, in metres from the tee: along the aim line, and right of it.
struct Spot {
  double x = 0;
  double z = 0;
};

struct Ellipse {
  Spot centre;
  double major_m = 0;  ///< A semi-axis, like `minor_m`.
  double minor_m = 0;
  double angle_deg = 0;  ///< The major axis's bearing right of x, from -90 to 90.
};

/// From fewer shots, an ellipse would mislead.
inline constexpr std::size_t min_ellipse_shots = 5;

/// Holds 80% of the normal distribution with these spots' mean and covariance. There must be at least two.
Ellipse ellipse_of(std::span<const Spot> spots);

}  // namespace loftwire::analysis
