#pragma once

#include <string>

#include "physics/trajectory.hpp"

namespace loftwire::cli {

/// A shot seen from the side, in a few lines of ASCII under 80 columns, marked with its height and length.
std::string flight_plot(const physics::Trajectory& trajectory);

}  // namespace loftwire::cli
