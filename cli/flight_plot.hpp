#pragma once

#include <string>

#include "physics/trajectory.hpp"

namespace loftwire::cli {

/// A shot seen from the side, in a few lines of ASCII under 80 columns, with its height in feet and length in yards.
std::string flight_plot(const physics::Trajectory& trajectory);

}  // namespace loftwire::cli
